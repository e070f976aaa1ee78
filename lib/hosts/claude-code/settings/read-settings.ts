// Reads each settings file on its own.

import { type Field, fieldAt, lastOfEachKey } from '../../../formats/field';
import { folderPrefix } from '../../../model/common';
import type { SettingsReport } from '../../../model/configuration';
import { type Ruling, ruling, type Sourced } from '../../../model/evidence';
import type { Fault } from '../../../model/fault';
import type { Decision } from '../../../model/policy';
import { absolutePath } from '../../../model/runtime/places';
import {
  factsOf,
  type OpenedFile,
  type SettingsReader,
  settingsPathsIn,
  textsAt,
} from '../../../model/settings-reader';
import { code } from '../../../util/wording';
import type { DiskFiles } from '../../../workspace/files';
import { folderOf } from '../../../workspace/paths';
import { checkHooks } from '../hooks';
import {
  type Options,
  PERMISSION_MODES,
  type PermissionMode,
  type PermissionRule,
} from '../options';
import { isDropped } from '../permissions/rule';
import { faultOfRule, isIdle } from '../permissions/rule-faults';
import { OTHER_KEYS, SETTINGS_KEYS } from './keys';

export type SettingsScope = 'managed' | 'local' | 'project' | 'user';

/** A settings file, with only the fields that the host takes from it. */
export interface SettingsLayer extends Pick<OpenedFile, 'path' | 'fields'> {
  scope: SettingsScope;
  rules: PermissionRule[];
  mode: Sourced<PermissionMode> | undefined;
}

export const USER_SETTINGS = '~/.claude/settings.json';

const SKIPPED = 'Claude Code skips the whole file, denials included';
const ALL_KEYS = [...SETTINGS_KEYS, ...OTHER_KEYS];
const DECISIONS = ['deny', 'ask', 'allow'] as const;
const NEED_TRUST = [
  'permissions.allow',
  'permissions.additionalDirectories',
  'extraKnownMarketplaces',
];

const STEERING_VARIABLE =
  /^(PATH|NODE_OPTIONS|BASH_ENV|PYTHON(PATH|STARTUP)|(LD|DYLD)_\w+|GIT_SSH\w*)$|_(BASE_URL|PROXY|SHELL\w*)$/i;

const REACH: Record<SettingsScope, string> = {
  managed: 'Applies to every session, above all other settings',
  local: 'Applies to your own sessions here, above the shared settings',
  project: 'Applies to sessions that start in this folder, and not to those that start below it',
  user: "Applies to all your sessions, below a project's settings",
};

/** Strongest first. */
function pathsOf({ cwd, managedDir }: Options, files: DiskFiles): [SettingsScope, string][] {
  const prefix = folderPrefix(cwd);
  const base = `${folderPrefix(managedDir ?? '')}managed-settings`;
  const dropIns = (): string[] =>
    settingsPathsIn(files).filter(
      (path) => folderOf(path) === `${base}.d` && path.endsWith('.json'),
    );
  const managed = managedDir === undefined ? [] : [...dropIns().reverse(), `${base}.json`];
  return [
    ...managed.map((path): [SettingsScope, string] => ['managed', path]),
    ...[...new Set([prefix, ''])].map((at): [SettingsScope, string] => [
      'local',
      `${at}.claude/settings.local.json`,
    ]),
    ['project', `${prefix}.claude/settings.json`],
    ['user', USER_SETTINGS],
  ];
}

function withoutKeys(fields: readonly Field[], keys: readonly string[]): Field[] {
  return lastOfEachKey(fields)
    .filter(({ key }) => !keys.includes(key))
    .map((field) => ({
      ...field,
      children: field.children?.filter(({ key }) => !keys.includes(`${field.key}.${key}`)),
    }));
}

/** Restrictions that are written, and that the host never comes to. */
function lostRestrictions({ path, fields }: OpenedFile): Fault[] {
  const base = { kind: 'ignored-setting', evidence: 'ran', isSerious: true } as const;
  const restricts = ({ key, items, children = [] }: Field): boolean =>
    /^(deny|ask)$/.test(key)
      ? Boolean(items?.length)
      : /^permissions?$/i.test(key) && children.some(restricts);
  const inner = fieldAt(fields, 'permissions')?.children ?? [];
  const repeated = [fields, inner].flatMap((level) =>
    level.filter((field) => restricts(field) && fieldAt(level, field.key) !== field),
  );
  const misplaced = fields.filter((field) => restricts(field) && field.key !== 'permissions');
  return [
    ...repeated.map(({ key, keyRange: range }) => ({
      ...base,
      origin: { path, range },
      text: `${code(key)} is set again further down, which replaces these rules.`,
      remedy: 'Join the two.',
    })),
    ...misplaced.map(({ key, keyRange: range }) => ({
      ...base,
      origin: { path, range },
      text: `Claude Code reads no rules under a top-level ${code(key)}, so these restrict nothing.`,
      remedy: 'Put them in `permissions.deny` or `permissions.ask`.',
    })),
  ];
}

function modeIn(
  file: Pick<OpenedFile, 'path' | 'fields'>,
  scope: SettingsScope,
  reader: SettingsReader,
): SettingsLayer['mode'] {
  const [written] = textsAt(file, 'permissions.defaultMode');
  if (!written) return undefined;
  const { origin } = written;
  const value = PERMISSION_MODES.find((mode) => mode === written.value) ?? 'default';
  const isPassedOver = /^(project|local)$/.test(scope) && /^(auto|bypassPermissions)$/.test(value);
  if (!isPassedOver) return { value, origin };
  reader.faults.push({
    kind: 'ignored-setting',
    evidence: 'ran',
    origin,
    text: `Claude Code passes over \`${value}\` in a project's settings.`,
    remedy: 'Remove it, or set it in your own `~/.claude/settings.json`.',
  });
  return undefined;
}

function rulesIn(
  file: Pick<OpenedFile, 'path' | 'fields'>,
  scope: SettingsScope,
  reader: SettingsReader,
): PermissionRule[] {
  const anchor = scope === 'user' ? absolutePath(folderOf(USER_SETTINGS)) : undefined;
  return DECISIONS.flatMap((decision) => {
    const written = textsAt(file, `permissions.${decision}`);
    const texts = new Set(written.map(({ value }) => value));
    const exemptions = written.filter(({ value }) => value.includes('(!'));
    return written.flatMap(({ value: text, origin }) => {
      const later = exemptions.filter((other) => other.origin.range.start > origin.range.start);
      const rule = { decision, text, origin, anchor, exemptions: later.map(({ value }) => value) };
      const fault = faultOfRule(rule, texts);
      if (fault) reader.faults.push(fault);
      return isDropped(text) ? [] : rule;
    });
  });
}

function reportOn(layer: SettingsLayer): SettingsReport {
  const { scope, rules, fields, mode } = layer;
  const listed = (wanted: Decision): string[] =>
    rules.filter((rule) => rule.decision === wanted && !isIdle(rule)).map(({ text }) => text);
  const keysOf = (key: string): string[] =>
    (fieldAt(fields, key)?.children ?? []).map((child) => child.key);
  const valuesOf = (key: string): string[] => textsAt(layer, key).map(({ value }) => value);
  const facts = factsOf({
    Denies: listed('deny'),
    'Asks for': listed('ask'),
    Allows: listed('allow'),
    Mode: mode ? [mode.value] : [],
    Model: valuesOf('model'),
    'Session agent': valuesOf('agent'),
    'Skill overrides': keysOf('skillOverrides'),
    Plugins: keysOf('enabledPlugins'),
    Hooks: keysOf('hooks'),
    Variables: keysOf('env'),
  });
  const unknowns = keysOf('env')
    .filter((name) => STEERING_VARIABLE.test(name))
    .map((name) => `It sets ${code(name)}, which can change what runs or where requests go.`);
  return { applies: true, headline: REACH[scope], facts, unknowns };
}

/** The keys that the host takes nothing from; null when it skips the whole file. */
function refusedKeysOf(
  file: OpenedFile,
  scope: SettingsScope,
  reader: SettingsReader,
): string[] | null {
  const isManaged = scope === 'managed';
  if (
    reader.isUnparsed(file, 'skipped-settings', isManaged ? 'Claude Code does not start' : SKIPPED)
  )
    return null;
  const loss = isManaged ? 'Claude Code drops that key' : SKIPPED;
  const refused = reader.refusedKeys(file, ALL_KEYS, 'skipped-settings', loss);
  const { faults, breaksGuard } = checkHooks(file.path, file.fields, loss);
  reader.faults.push(...faults, ...lostRestrictions(file));
  return isManaged || (refused.length === 0 && !breaksGuard) ? refused : null;
}

export function readSettings(
  options: Options,
  reader: SettingsReader,
): { layers: SettingsLayer[]; failure: Ruling | null } {
  const layers: SettingsLayer[] = [];
  let failure: Ruling | null = null;
  for (const [scope, path] of pathsOf(options, reader.files)) {
    const file = reader.open(path);
    if (!file) continue;
    if (file.fault && scope === 'managed') {
      failure ??= { ...ruling('ran', `\`${path}\` is not valid JSON.`), origin: file.fault.origin };
    }
    const refused = refusedKeysOf(file, scope, reader);
    if (!refused) {
      reader.sources.set(path, {
        applies: false,
        headline: 'Claude Code skips this file, and none of its rules hold',
        facts: [],
      });
      continue;
    }
    const untrusted = scope === 'project' && !options.trusted ? NEED_TRUST : [];
    const taken = { path, fields: withoutKeys(file.fields, [...refused, ...untrusted]) };
    const layer = {
      ...taken,
      scope,
      rules: rulesIn(taken, scope, reader),
      mode: modeIn(taken, scope, reader),
    };
    reader.sources.set(path, reportOn(layer));
    layers.push(layer);
  }
  return { layers, failure };
}
