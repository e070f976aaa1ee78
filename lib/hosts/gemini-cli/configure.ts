import { fieldAt, valueAt } from '../../formats/field';
import { keysAt, stringAt } from '../../formats/values';
import { folderPrefix } from '../../model/common';
import type { Configuration } from '../../model/configuration';
import { ruling, type Sourced } from '../../model/evidence';
import {
  FIRST_LINE,
  jsonWith,
  type OpenedFile,
  SettingsReader,
  settingsPathsIn,
  strongestAt,
  textsAt,
} from '../../model/settings-reader';
import type { DiskFiles } from '../../workspace/files';
import { folderOf } from '../../workspace/paths';
import { autorunsOfCommands, autorunsOfSettings } from './autoruns';
import { locationsOf } from './locations';
import { NO_SETTINGS, type Options, type Settings } from './options';
import { userRulesIn } from './policy-files';
import { EXTENSION_MANIFEST, MANIFEST_KEYS, USER_SETTINGS } from './settings-files';

const JSON_WITH_COMMENTS = jsonWith('comment');

const NEEDS_TRUST = ruling('ran', 'A headless session refuses a folder that is not trusted.');

function overridesIn({ path, fields }: OpenedFile): Settings['overrides'] {
  const entries = fieldAt(fields, 'agents.overrides')?.children ?? [];
  return entries.map(({ key: name, keyRange: range, children = [] }) => {
    const enabled = valueAt(children, 'enabled');
    return {
      name,
      enabled: typeof enabled === 'boolean' ? enabled : undefined,
      model: stringAt(children, 'modelConfig.model') ?? undefined,
      origin: { path, range },
    };
  });
}

/** `files` are weakest first. Maps merge and two lists are joined; any other value is replaced. */
function settingsFrom(files: readonly OpenedFile[]): Settings {
  const switchedOff = (key: string): Sourced<string> | undefined => {
    const setting = strongestAt(files, key);
    return setting?.value === false ? { ...setting, value: key } : undefined;
  };
  const core = strongestAt(files, 'tools.core');
  const names = [strongestAt(files, 'context.fileName')?.value ?? []].flat().map(String);
  return {
    overrides: files.flatMap(overridesIn),
    kindsOff: {
      agent: switchedOff('experimental.enableAgents'),
      skill: switchedOff('skills.enabled'),
    },
    disabledSkills: files.flatMap((file) => textsAt(file, 'skills.disabled')),
    excludedTools: files.flatMap((file) => textsAt(file, 'tools.exclude')),
    coreTools: Array.isArray(core?.value) ? { ...core, value: core.value.map(String) } : null,
    servers: files.flatMap((file) => keysAt(file.fields, 'mcpServers')),
    instructionNames: [...new Set([...names, ...NO_SETTINGS.instructionNames])],
    rules: [],
  };
}

function openSettings(path: string, reader: SettingsReader): OpenedFile[] {
  const file = reader.openVital(path, JSON_WITH_COMMENTS, [], 'Gemini CLI');
  if (!file) return [];
  const { overrides, disabledSkills, excludedTools, coreTools, servers } = settingsFrom([file]);
  reader.report(path, 'These settings apply', {
    'Overridden agents': overrides.map(({ name }) => name),
    'Skills turned off': disabledSkills.map(({ value }) => value),
    'Tools taken away': excludedTools.map(({ value }) => value),
    'The only tools': coreTools?.value ?? [],
    'MCP servers': servers,
  });
  return [file];
}

/** The manifests of the extensions that load, in path order. */
function extensionsIn(reader: SettingsReader): OpenedFile[] {
  const paths = settingsPathsIn(reader.files).filter((path) => EXTENSION_MANIFEST.test(path));
  return paths.flatMap((path) => {
    const file = reader.open(path);
    const loss = 'Gemini CLI skips the extension';
    if (!file || reader.isUnparsed(file, 'invalid-manifest', loss)) return [];
    const missing = MANIFEST_KEYS.find(({ key }) => !valueAt(file.fields, key));
    if (!missing) reader.report(path, 'The extension loads', {});
    if (!missing) return file;
    reader.faults.push({
      kind: 'invalid-manifest',
      evidence: 'ran',
      origin: { path, range: FIRST_LINE },
      text: `There is no \`${missing.key}\`, so ${loss}.`,
      remedy: `Add a \`${missing.key}\`.`,
      isSerious: true,
    });
    return [];
  });
}

export function configure(choices: Options, files: DiskFiles): Configuration<Options> {
  const { cwd, trusted, headless } = choices;
  const reader = new SettingsReader(files);
  const paths = [USER_SETTINGS, ...(trusted ? [`${folderPrefix(cwd)}.gemini/settings.json`] : [])];
  const opened = paths.flatMap((path) => openSettings(path, reader));
  const read = settingsFrom(opened);
  const extensions = extensionsIn(reader);
  const hookFiles = extensions.flatMap(
    ({ path }) => reader.open(`${folderOf(path)}/hooks/hooks.json`) ?? [],
  );
  reader.autoruns.push(
    ...[...opened, ...extensions, ...hookFiles].flatMap(autorunsOfSettings),
    ...autorunsOfCommands(paths.map(folderOf), reader),
  );
  const settings: Settings = {
    ...read,
    servers: [...read.servers, ...extensions.flatMap(({ fields }) => keysAt(fields, 'mcpServers'))],
    rules: userRulesIn(reader),
  };
  const { outcome } = reader;
  return {
    ...outcome,
    options: { ...choices, settings },
    locations: locationsOf(
      choices,
      extensions.map(({ path }) => folderOf(path)),
    ),
    failure: headless && !trusted ? NEEDS_TRUST : outcome.failure,
  };
}
