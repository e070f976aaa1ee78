// Lays the settings files over each other, strongest first.

import { fieldAt, valueAt } from '../../../formats/field';
import { type Ruling, ruling, type Sourced } from '../../../model/evidence';
import { absolutePath, isWithin, PROJECT_ROOT } from '../../../model/runtime/places';
import { textsAt } from '../../../model/settings-reader';
import { VARIABLES } from '../environment';
import { HOOKS_NOT_RUN, hasGuard } from '../hooks';
import { absoluteCwdOf, type Options, type Settings } from '../options';
import { spelledInTools } from '../tool-list';
import type { SettingsLayer } from './read-settings';

const SANDBOXED = ruling(
  'documented',
  "The settings turn on Claude Code's own sandbox for commands, which a dry run does not model.",
);

function strongest(layers: readonly SettingsLayer[], key: string): Sourced<string> | undefined {
  return layers.flatMap((layer) => textsAt(layer, key)).find(({ value }) => value !== '');
}

function isOn(layers: readonly SettingsLayer[], key: string): boolean {
  return (
    layers.map(({ fields }) => valueAt(fields, key)).find((value) => value !== undefined) === true
  );
}

export function addedUp(layers: readonly SettingsLayer[], key: string): string[] {
  return layers.flatMap((layer) => textsAt(layer, key)).map(({ value }) => value);
}

/** Each entry of a map, from the strongest file that has it. */
export function mergedByKey(
  layers: readonly SettingsLayer[],
  key: string,
): Map<string, Sourced<unknown>> {
  const entries = layers
    .toReversed()
    .flatMap(({ path, fields }) =>
      (fieldAt(fields, key)?.children ?? []).map(
        ({ key: name, keyRange: range, value }) =>
          [name, { value, origin: { path, range } }] as const,
      ),
    );
  return new Map(entries);
}

function textsByKey(layers: readonly SettingsLayer[], key: string): [string, string][] {
  return Array.from(mergedByKey(layers, key), ([name, { value }]) => [name, String(value)]);
}

function availableModelsOf(
  choices: Options,
  layers: readonly SettingsLayer[],
): string[] | undefined {
  const setting = layers.filter(({ fields }) => fieldAt(fields, 'availableModels'));
  const managed = setting.filter(({ scope }) => scope === 'managed');
  if (managed.length > 0) return addedUp(managed, 'availableModels');
  if (setting.length === 0) return choices.availableModels;
  return [...(choices.availableModels ?? []), ...addedUp(setting, 'availableModels')];
}

/** A project's `false` cannot undo the user's `true`. */
function skipsHooks(layers: readonly SettingsLayer[]): boolean {
  return [layers, layers.filter(({ scope }) => scope === 'user')].some((some) =>
    isOn(some, 'disableAllHooks'),
  );
}

function remarksOn(layers: readonly SettingsLayer[]): Ruling[] {
  const guarded = skipsHooks(layers) ? [] : layers.filter(({ fields }) => hasGuard(fields));
  return [
    ...(guarded.length > 0 ? [HOOKS_NOT_RUN] : []),
    ...(isOn(layers, 'sandbox.enabled') ? [SANDBOXED] : []),
  ];
}

/** An absolute path of the user's disk as one of the mock disk, where it lies in the project. */
export function onMockDisk(path: string, { projectPath }: Options): string {
  const isInProject =
    projectPath !== undefined && projectPath !== '/' && isWithin(projectPath, path);
  return isInProject ? `${PROJECT_ROOT}${path.slice(projectPath.length)}` : path;
}

/** The user's choices, with all that the files say. Servers and plugins are added later. */
export function withSettings(
  choices: Options,
  layers: readonly SettingsLayer[],
): Options & { settings: Settings } {
  const managed = layers.filter(({ scope }) => scope === 'managed');
  const isManagedOnly = isOn(managed, 'allowManagedPermissionRulesOnly');
  const variables = textsByKey(layers, 'env').filter(([name]) => Object.hasOwn(VARIABLES, name));
  const overrides = Object.fromEntries(
    textsByKey(layers, 'skillOverrides'),
  ) as Options['skillOverrides'];
  const folders = addedUp(layers, 'permissions.additionalDirectories');
  return {
    ...choices,
    env: { ...choices.env, ...Object.fromEntries(variables) },
    skillOverrides: { ...overrides, ...choices.skillOverrides },
    availableModels: availableModelsOf(choices, layers),
    settings: {
      rules: (isManagedOnly ? managed : layers).flatMap(({ rules }) => rules),
      isManagedOnly,
      mode: layers.find(({ mode }) => mode)?.mode,
      forbidsBypass: strongest(layers, 'permissions.disableBypassPermissionsMode') !== undefined,
      model: strongest(layers, 'model'),
      agent: strongest(layers, 'agent'),
      folders: folders.map((folder) =>
        absolutePath(onMockDisk(folder, choices), absoluteCwdOf(choices)),
      ),
      servers: [],
      disabledServers: addedUp(layers, 'disabledMcpjsonServers').map(spelledInTools),
      skipsInlineCommands: isOn(layers, 'disableSkillShellExecution'),
      skipsHooks: skipsHooks(layers),
      remarks: remarksOn(layers),
    },
  };
}
