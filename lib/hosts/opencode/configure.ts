import { fieldAt } from '../../formats/field';
import { keysAt, stringAt, textsOf } from '../../formats/values';
import type { Configuration } from '../../model/configuration';
import type { Declaration } from '../../model/declaration';
import { builtInLocation, type Location, settingsLocation } from '../../model/location';
import {
  jsonWith,
  type OpenedFile,
  SettingsReader,
  type Syntax,
  strongestAt,
  textsAt,
} from '../../model/settings-reader';
import { type DiskFiles, textFile } from '../../workspace/files';
import { visibleByPath } from '../../workspace/links';
import { autorunsInFolders, autorunsOfConfig } from './autoruns';
import { builtInAgents, builtInSkills } from './built-ins';
import { OTHER_RULES, PERMISSION_FIELDS } from './fields';
import { headerIn } from './header';
import { idleRulesIn } from './idle-rules';
import { agentFoldersIn, skillFoldersOf } from './locations';
import { NO_SETTINGS, type Options, type Settings, type Traits } from './options';
import { combined, describeRule, mapsIn, mergeMaps } from './permission-map';
import { agentFrom, traitsOf } from './read';
import { COMMAND_FILE, COMMAND_KEYS, CONFIG_KEYS, NO_PERMISSIONS } from './settings-files';
import { type ConfigFolder, sourcesOf } from './sources';

const JSONC = jsonWith('comment', 'trailing-comma');
const INLINE = 'OPENCODE_CONFIG_CONTENT';

const COMMAND: Syntax = (file) => ({ fields: headerIn(file)?.fields ?? [], fault: null });

/** The maps `agent` and `agents`, in which the prompt is called `system`. */
function agentsIn({ path, fields }: OpenedFile, reader: SettingsReader): Declaration<Traits>[] {
  const entries = ['agents', 'agent'].flatMap((key) => fieldAt(fields, key)?.children ?? []);
  return [...new Map(entries.map((entry) => [entry.key, entry])).values()].map(
    ({ key: name, children = [] }) => {
      const prompt = stringAt(children, 'prompt') ?? stringAt(children, 'system');
      reader.refusedKeys(
        { path, fields: children },
        [...PERMISSION_FIELDS.slice(1), OTHER_RULES],
        'host-does-not-start',
        'OpenCode does not start',
      );
      reader.faults.push(...idleRulesIn(path, children));
      return agentFrom(
        { state: 'read', fields: [], body: prompt ?? '' },
        name,
        traitsOf(path, children, prompt),
      );
    },
  );
}

function commandsIn(folders: readonly ConfigFolder[], reader: SettingsReader): string[] {
  const isInUse = (path: string): boolean =>
    folders.some(({ root, off }) => !off && path.startsWith(`${root}/`));
  const paths = [...visibleByPath(reader.files).keys()].filter(
    (path) => isInUse(path) && COMMAND_FILE.test(path),
  );
  return paths.flatMap((path) => {
    const file = reader.openVital(path, COMMAND, COMMAND_KEYS, 'OpenCode');
    const name = stringAt(file?.fields ?? [], 'name') ?? COMMAND_FILE.exec(path)?.[1] ?? '';
    if (file) reader.report(path, `It is the command \`/${name}\``, {});
    return file ? name : [];
  });
}

/** `configs` are weakest first, and every value in them has its type. */
function settingsFrom(configs: readonly OpenedFile[]): Omit<Settings, 'commands'> {
  const maps = configs.map(({ path, fields }) => mapsIn(path, fields));
  const switches = maps.map((one) => one.switches).reduce(mergeMaps, []);
  const permission = maps.map((one) => one.permission).reduce(mergeMaps, []);
  const servers = new Set(configs.flatMap(({ fields }) => keysAt(fields, 'mcp')));
  const holder = configs.findLast(({ fields }) => fieldAt(fields, 'experimental.primary_tools'));
  return {
    model: strongestAt(configs, 'model')?.value as string | undefined,
    permission: combined({ switches, permission }, mergeMaps),
    mostLevels: Number(strongestAt(configs, 'subagent_depth')?.value ?? NO_SETTINGS.mostLevels),
    primaryTools: holder ? textsAt(holder, 'experimental.primary_tools') : [],
    servers: [...servers].filter(
      (name) => strongestAt(configs, `mcp.${name}.enabled`)?.value !== false,
    ),
    instructionPaths: configs.flatMap(({ fields }) => textsOf(fields, 'instructions') ?? []),
  };
}

function report(config: OpenedFile, agents: readonly Declaration[], reader: SettingsReader): void {
  const { model, permission, servers } = settingsFrom([config]);
  reader.faults.push(...idleRulesIn(config.path, config.fields));
  reader.report(config.path, 'These settings apply', {
    Agents: agents.map(({ name }) => name),
    Rules: permission.flatMap(({ rules }) => rules.map(describeRule)),
    Model: model ? [model] : [],
    'MCP servers': servers,
  });
}

export function configure(choices: Options, files: DiskFiles): Configuration<Options> {
  const inline = choices.env[INLINE];
  const reader = new SettingsReader(
    inline ? new Map([...files, [INLINE, textFile(inline)]]) : files,
  );
  const sources = [
    ...sourcesOf(choices),
    ...(inline ? [{ file: INLINE, scope: 'session' } as const] : []),
  ];
  const configs: OpenedFile[] = [];
  const weakestFirst = sources.map((source): Location[] => {
    if ('root' in source) return agentFoldersIn(source);
    const config = reader.openVital(
      source.file,
      JSONC,
      [...CONFIG_KEYS, OTHER_RULES, NO_PERMISSIONS],
      'OpenCode',
    );
    if (!config) return [];
    const agents = agentsIn(config, reader);
    configs.push(config);
    report(config, agents, reader);
    return agents.length > 0 ? [settingsLocation(source.file, source.scope, agents)] : [];
  });
  const folders = sources.filter((source) => 'root' in source);
  const settings = { ...settingsFrom(configs), commands: commandsIn(folders, reader) };
  reader.autoruns.push(
    ...configs.flatMap((config) => autorunsOfConfig(config, settings.servers)),
    ...autorunsInFolders(folders, reader.files),
  );
  const skillPaths = (strongestAt(configs, 'skills.paths')?.value ?? []) as string[];
  return {
    ...reader.outcome,
    options: { ...choices, settings },
    locations: [
      ...reader.brokenLocations(),
      ...weakestFirst.reverse().flat(),
      builtInLocation('agent', 'ran', builtInAgents),
      ...skillFoldersOf(choices, folders, skillPaths),
      builtInLocation('skill', 'ran', builtInSkills),
    ],
  };
}
