import { fieldAt, valueAt } from '../../formats/field';
import { keysAt, stringAt } from '../../formats/values';
import type { Configuration } from '../../model/configuration';
import type { Origin, Sourced } from '../../model/evidence';
import { type OpenedFile, SettingsReader, strongestAt } from '../../model/settings-reader';
import type { DiskFiles } from '../../workspace/files';
import { autorunsOfLayer } from './autoruns';
import { type Layer, layersOf, pathFromConfig } from './layers';
import { locationsOf } from './locations';
import type { Options, SandboxMode, Settings, SkillSwitch } from './options';
import { USER_CONFIG } from './settings-files';
import { namespacesIn, skillPoliciesIn } from './skill-files';

function skillSwitchesIn({ path, fields }: OpenedFile): SkillSwitch[] {
  return (fieldAt(fields, 'skills.config')?.items ?? []).map(({ children = [], range }) => {
    const written = stringAt(children, 'path');
    return {
      name: stringAt(children, 'name'),
      path: written === null ? null : pathFromConfig(path, written),
      enabled: valueAt(children, 'enabled') === true,
      origin: { path, range },
    };
  });
}

function noteIdleSwitches(config: OpenedFile, reader: SettingsReader): void {
  for (const { origin } of skillSwitchesIn(config).filter(({ enabled }) => !enabled)) {
    reader.faults.push({
      kind: 'ignored-setting',
      evidence: 'ran',
      origin,
      text: "In a project's settings `skills.config` does nothing, so the skill stays on.",
      remedy: `Move it to \`${USER_CONFIG}\`, or give the skill an \`agents/openai.yaml\`.`,
      isSerious: true,
    });
  }
}

/** `configs` are weakest first, and every value in them has its type. */
function settingsFrom(
  configs: readonly OpenedFile[],
): Omit<Settings, 'roles' | 'skillSwitches' | 'skillPolicies' | 'namespaces'> {
  const setting = <Value>(key: string): Value | undefined =>
    strongestAt(configs, key)?.value as Value;
  const placeIfOff = (key: string): Origin | undefined =>
    setting(key) === false ? strongestAt(configs, key)?.origin : undefined;
  const servers = configs.flatMap(({ fields }) => keysAt(fields, 'mcp_servers'));
  return {
    model: setting('model'),
    effort: setting('model_reasoning_effort'),
    sandbox: strongestAt(configs, 'sandbox_mode') as Sourced<SandboxMode> | undefined,
    hasNetwork: setting('sandbox_workspace_write.network_access') === true,
    writableRoots: [setting<string[]>('sandbox_workspace_write.writable_roots') ?? []]
      .flat()
      .map(String),
    noAgents: placeIfOff('agents.enabled'),
    noShell: placeIfOff('features.shell_tool'),
    mostRunning:
      setting('agents.max_concurrent_threads_per_session') ?? setting('agents.max_threads'),
    mostLevels: setting('agents.max_depth'),
    subagentModel: setting('agents.default_subagent_model'),
    subagentEffort: setting('agents.default_subagent_reasoning_effort'),
    showsDescriptions: setting('features.omit_skill_descriptions') === false,
    instructionBytes: setting('project_doc_max_bytes'),
    instructionNames: setting('project_doc_fallback_filenames') ?? [],
    servers: [...new Set(servers)].filter(
      (name) => setting(`mcp_servers.${name}.enabled`) !== false,
    ),
  };
}

function report(config: OpenedFile, { roles, tables }: Layer, reader: SettingsReader): void {
  const { model, sandbox, servers, subagentModel } = settingsFrom([config]);
  reader.report(config.path, 'These settings apply', {
    Model: model ? [model] : [],
    "Sub-agents' model": subagentModel ? [subagentModel] : [],
    Sandbox: sandbox ? [sandbox.value] : [],
    'Declared roles': [...roles, ...tables].map(({ name }) => name),
    'MCP servers': servers,
  });
}

export function configure(choices: Options, files: DiskFiles): Configuration<Options> {
  const reader = new SettingsReader(files);
  const layers = layersOf(choices, reader);
  for (const layer of layers) {
    if (layer.config) report(layer.config, layer, reader);
    if (layer.config && layer.scope === 'project') noteIdleSwitches(layer.config, reader);
  }
  const configs = layers.flatMap(({ config }) => config ?? []).reverse();
  const settings: Settings = {
    ...settingsFrom(configs),
    roles: layers.flatMap(({ roles }) => roles),
    skillSwitches: configs.filter(({ path }) => path === USER_CONFIG).flatMap(skillSwitchesIn),
    skillPolicies: skillPoliciesIn(reader),
    namespaces: namespacesIn(files),
  };
  reader.autoruns.push(
    ...layers.flatMap((layer) => autorunsOfLayer(layer, settings.servers, reader)),
  );
  const locations = [...reader.brokenLocations(), ...locationsOf(layers)];
  return { ...reader.outcome, options: { ...choices, settings }, locations };
}
