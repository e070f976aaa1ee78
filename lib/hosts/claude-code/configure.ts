import { serversAmong } from '../../model/autorun';
import { cwdPrefixes, folderPrefix } from '../../model/common';
import type { Configuration } from '../../model/configuration';
import { type Ruling, ruling } from '../../model/evidence';
import type { Fault } from '../../model/fault';
import { SettingsReader } from '../../model/settings-reader';
import { code } from '../../util/wording';
import type { DiskFiles } from '../../workspace/files';
import { folderOf } from '../../workspace/paths';
import { autorunsOfSettings } from './autoruns';
import { HOOKS_NOT_RUN } from './hooks';
import { locationsOf } from './locations';
import { type Options, type Settings, settingsOf } from './options';
import { pluginsOf } from './plugins/enabled';
import { marketplacesIn } from './plugins/marketplace';
import type { Plugin } from './plugins/plugin';
import { readFlagAgent } from './read-agent';
import { withSettings } from './settings/merge';
import { readSettings } from './settings/read-settings';
import { serversIn } from './settings/servers';
import { spelledInTools } from './tool-list';

function projectServers(
  options: Options,
  reader: SettingsReader,
  plugins: readonly Plugin[],
): string[] {
  const paths = cwdPrefixes(options.cwd).map((prefix) => `${prefix}.mcp.json`);
  // The file of a plugin that lies at the project's root has been read as that plugin's.
  const own = paths.filter(
    (path) => !plugins.some(({ root, refusal }) => !refusal && root === folderOf(path)),
  );
  const { disabledServers } = settingsOf(options);
  return own.flatMap((path) => {
    const servers = serversIn(path, reader).filter(
      ({ key }) => !disabledServers.includes(spelledInTools(key)),
    );
    const when =
      'When the session starts. On screen you are asked once, unless a setting approves it.';
    reader.autoruns.push(...serversAmong(servers, { path, when, evidence: 'ran' }));
    return servers.map(({ key }) => spelledInTools(key));
  });
}

/** A session that starts in a sub-folder finds the root's definitions, and not the root's rules. */
function unreadRootSettings({ cwd }: Options, reader: SettingsReader): Ruling[] {
  const path = '.claude/settings.json';
  if (folderPrefix(cwd) === '' || !reader.has(path)) return [];
  return [
    ruling(
      'ran',
      `This session starts in a sub-folder, so the rules of the root's \`${path}\` do not hold.`,
    ),
  ];
}

function unknownSessionAgent({ agent }: Settings): Fault[] {
  if (!agent) return [];
  const { value, origin } = agent;
  const text = `No sub-agent here is called ${code(value)}, so the session runs as usual, with every tool.`;
  const remedy = 'Name a sub-agent that loads wherever this file applies.';
  return [{ kind: 'ignored-setting', evidence: 'ran', origin, text, remedy, unlessAgent: value }];
}

export function configure(choices: Options, files: DiskFiles): Configuration<Options> {
  const reader = new SettingsReader(files);
  const { layers, failure } = readSettings(choices, reader);
  const merged = withSettings(choices, layers);
  const plugins = pluginsOf(merged, layers, reader);
  const guards = plugins.some(({ hasGuard }) => hasGuard) ? [HOOKS_NOT_RUN] : [];
  const settings: Settings = {
    ...merged.settings,
    agent: merged.settings.agent ?? plugins.find(({ agent }) => agent)?.agent,
    servers: [
      ...projectServers(merged, reader, plugins),
      ...plugins.flatMap(({ servers }) => servers),
    ],
    remarks: [
      ...new Set([...merged.settings.remarks, ...guards, ...unreadRootSettings(merged, reader)]),
    ],
  };
  const options = { ...merged, settings };
  const flagAgents = Object.entries(options.cliAgents).map(([name, keys]) =>
    readFlagAgent(name, keys, options),
  );
  const marketplaces = marketplacesIn(files).reader;
  return {
    options,
    locations: locationsOf(options, plugins, flagAgents),
    failure: failure ?? flagAgents.find(({ refusal }) => refusal)?.refusal ?? null,
    sources: new Map([...reader.sources, ...marketplaces.sources]),
    faults: [...reader.faults, ...marketplaces.faults, ...unknownSessionAgent(settings)],
    autoruns: [
      ...autorunsOfSettings(layers, options),
      ...reader.autoruns,
      ...plugins.flatMap(({ hooks, programs }) =>
        settings.skipsHooks ? programs : [...hooks, ...programs],
      ),
    ],
  };
}
