import { fieldAt } from '../../formats/field';
import { stringAt } from '../../formats/values';
import { serversAmong, WITH_SESSION } from '../../model/autorun';
import type { Configuration, SettingsFile } from '../../model/configuration';
import { uncheckedFile } from '../../model/configuration';
import type { Declaration, Kind } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import { jsonWith, type OpenedFile, SettingsReader, textsAt } from '../../model/settings-reader';
import { MAP, modelled, TEXTS } from '../../model/shapes';
import { jsonText } from '../../util/json';
import type { DiskFiles } from '../../workspace/files';
import { HOOKS_FILE, hooksOfSession, SERVERS_FILE, serversOfProject } from './autoruns';
import { locationsOf } from './locations';
import { type Options, type Settings, settingsOf, type Traits } from './options';

const USER_SETTINGS = '~/.copilot/settings.json';
const PROJECT_SETTINGS = '.github/copilot/settings.json';
const USER_SERVERS = '~/.copilot/mcp-config.json';

const SETTINGS = jsonWith('comment', 'trailing-comma');

export const settingsFiles: readonly SettingsFile[] = [
  {
    role: 'settings',
    label: 'Settings',
    pattern: /(^~\/\.copilot|(^|\/)\.github\/copilot)\/settings\.json$/,
    fields: [
      modelled(
        'disabledSkills',
        TEXTS,
        "Skills to turn off, by name. In a project's file it does nothing.",
      ),
      modelled('subagents', MAP, 'Settings for sub-agents.'),
      modelled('subagents.disabledSubagents', TEXTS, 'Sub-agents to turn off, built-ins too.'),
      modelled('subagents.agents', MAP, "By agent: a `model`, which beats the file's."),
    ],
    places: [{ label: 'Personal settings', path: USER_SETTINGS }],
    template: jsonText({ disabledSkills: [], subagents: { disabledSubagents: [] } }),
  },
  {
    role: 'extra',
    label: 'MCP servers',
    pattern: /^~\/\.copilot\/mcp-config\.json$/,
    fields: [
      modelled(
        'mcpServers',
        MAP,
        'MCP servers by name. A sub-agent with no list gets their tools.',
      ),
    ],
    places: [],
    template: '',
  },
  uncheckedFile('MCP servers', SERVERS_FILE),
  uncheckedFile('Hooks', HOOKS_FILE),
];

function openWhole(path: string, reader: SettingsReader): OpenedFile {
  const file = reader.open(path, SETTINGS);
  const isLost =
    !file || reader.isUnparsed(file, 'skipped-settings', 'nothing that it sets applies');
  return isLost ? { path, fields: [], fault: null } : file;
}

function noteProjectSettings(reader: SettingsReader): void {
  const { path, fields } = openWhole(PROJECT_SETTINGS, reader);
  if (fields.length > 0) reader.report(path, 'Rolecall models none of its settings', {});
  const list = fieldAt(fields, 'disabledSkills');
  if (!list?.items?.length) return;
  reader.faults.push({
    kind: 'ignored-setting',
    evidence: 'ran',
    origin: { path, range: list.keyRange },
    text: "In a project's settings `disabledSkills` does nothing, so these skills stay on.",
    remedy: `Move it to \`${USER_SETTINGS}\`.`,
    isSerious: true,
  });
}

export function configure(choices: Options, files: DiskFiles): Configuration<Options> {
  const reader = new SettingsReader(files);
  const user = openWhole(USER_SETTINGS, reader);
  const servers = fieldAt(openWhole(USER_SERVERS, reader).fields, 'mcpServers')?.children ?? [];
  const settings: Settings = {
    disabled: {
      agent: textsAt(user, 'subagents.disabledSubagents'),
      skill: textsAt(user, 'disabledSkills'),
    },
    models: (fieldAt(user.fields, 'subagents.agents')?.children ?? []).flatMap(
      ({ key: name, children = [] }) => {
        const model = stringAt(children, 'model');
        return model ? { name, model } : [];
      },
    ),
    servers: servers.map(({ key }) => key),
  };
  if (user.fields.length > 0) {
    reader.report(user.path, 'These settings apply', {
      'Sub-agents turned off': settings.disabled.agent.map(({ value }) => value),
      'Skills turned off': settings.disabled.skill.map(({ value }) => value),
      Models: settings.models.map(({ name, model }) => `${name}: ${model}`),
    });
  }
  if (settings.servers.length > 0)
    reader.report(USER_SERVERS, 'These servers start', { Servers: settings.servers });
  noteProjectSettings(reader);
  reader.autoruns.push(
    ...hooksOfSession(reader),
    ...serversOfProject(reader),
    ...serversAmong(servers, { path: USER_SERVERS, when: WITH_SESSION, evidence: 'ran' }),
  );
  return { ...reader.outcome, options: { ...choices, settings }, locations: locationsOf(choices) };
}

export function disables(
  kind: Kind,
  { name }: Declaration<Traits>,
  options: Options,
): Ruling | null {
  const entry = settingsOf(options).disabled[kind].find(({ value }) => value === name);
  return entry
    ? { ...ruling('ran', `\`${USER_SETTINGS}\` turns it off.`), origin: entry.origin }
    : null;
}
