// The keys of a manifest and of a marketplace. A value that one of these schemas refuses costs the plugin.

import { z } from 'zod';
import { fieldAt, type Range } from '../../../formats/field';
import type { CheckedField, CheckedKey, FieldSpec } from '../../../model/field-spec';
import { FIRST_LINE, type OpenedFile, type SettingsReader } from '../../../model/settings-reader';
import { ANY, MAP, modelled, SWITCH, TEXT } from '../../../model/shapes';
import { isServer } from '../settings/servers';

export const PLUGIN_MANIFEST = '.claude-plugin/plugin.json';
export const MARKETPLACE = '.claude-plugin/marketplace.json';

const path = z.string().startsWith('./');
const map = z.record(z.string(), z.unknown());

/** Unlike a union, this names the item that is wrong. */
function oneOrMany(item: z.ZodType): z.ZodType {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
}

function paths(item: z.ZodType, what: string): Omit<CheckedKey, 'key'> {
  return { schema: oneOrMany(item), expected: `${what} that start with \`./\`` };
}

const NAME = {
  schema: z.string().regex(/^[^\s/\\:@]+$/),
  expected: 'a name with no space, slash, colon or `@`',
};
const servers = z.union([path, z.url(), z.record(z.string(), z.unknown().refine(isServer))]);

const COMPONENT_KEYS: readonly CheckedField[] = [
  modelled(
    'agents',
    paths(path.endsWith('.md'), 'paths of `.md` files, and not of folders,'),
    'The files of its sub-agents. In a manifest they replace the `agents` folder.',
    'the `agents` folder',
  ),
  modelled(
    'commands',
    paths(z.union([path, map]), 'paths'),
    'Command files, or folders of them. In a manifest they replace the `commands` folder.',
    'the `commands` folder',
  ),
  modelled(
    'skills',
    paths(z.union([path, z.literal('.')]), 'paths of folders'),
    'Further skills, or folders of them, from the root of the plugin.',
    'only the `skills` folder',
  ),
  modelled(
    'hooks',
    paths(z.union([path, map]), 'a map of events, or paths'),
    'Hooks that are live in every session.',
    '`hooks/hooks.json`',
  ),
  modelled(
    'mcpServers',
    paths(servers, 'a map of valid servers, or paths'),
    'Servers that start with every session.',
    '`.mcp.json`',
  ),
];

const version = modelled('version', TEXT, 'Its version, as text.');
const description = modelled('description', ANY, 'What it adds. It only informs.');

export const MANIFEST_KEYS: readonly CheckedField[] = [
  modelled(
    'name',
    { ...NAME, required: true },
    'The prefix of its sub-agents and skills.',
    'the plugin does not load',
  ),
  version,
  description,
  ...COMPONENT_KEYS,
];

/** Keys that Rolecall does not model, except that a wrong value in one costs the plugin. */
export const OTHER_MANIFEST_KEYS: readonly CheckedKey[] = [
  { key: 'outputStyles', ...paths(path, 'paths') },
  { key: 'lspServers', ...paths(z.union([path, map]), 'a map of servers, or paths') },
  { key: 'dependencies', schema: z.array(z.unknown()), expected: 'a list' },
  { key: 'userConfig', ...MAP },
  { key: 'settings', ...MAP },
];

const PERSON = { schema: z.object({ name: z.string() }), expected: 'an object with a `name`' };

export const ENTRY_KEYS: readonly CheckedField[] = [
  modelled(
    'name',
    { ...NAME, required: true },
    'Its name in `enabledPlugins`.',
    'the entry is dropped',
  ),
  modelled(
    'source',
    { schema: z.union([z.string(), map]), expected: 'a path or an object', required: true },
    "Its folder, as a path from the marketplace's root that starts with `./`; or an object for a remote one.",
    'the entry is dropped',
  ),
  description,
  version,
  modelled('author', PERSON, 'Who made it.'),
  modelled(
    'strict',
    SWITCH,
    'With `false`, the entry is the whole manifest, and the plugin may have no other.',
    '`true`',
  ),
  ...COMPONENT_KEYS,
];

export const CATALOG_KEYS: readonly CheckedField[] = [
  modelled(
    'name',
    { ...NAME, required: true },
    'What follows the `@` in `enabledPlugins`.',
    'no plugin of it loads',
  ),
  modelled('owner', { ...PERSON, required: true }, 'Who keeps it.', 'no plugin of it loads'),
  modelled(
    'plugins',
    { schema: z.array(z.unknown()), expected: 'a list', required: true },
    'Its entries.',
    'no plugin of it loads',
  ),
];

export const MARKETPLACE_KEYS: readonly CheckedField[] = [
  ...CATALOG_KEYS,
  ...ENTRY_KEYS.map((spec) => ({ ...spec, key: `plugins.${spec.key}` })),
];

/** Whether the host takes these fields as a manifest, a marketplace or an entry. It notes why not. */
export function isAccepted(
  file: Pick<OpenedFile, 'path' | 'fields'> & { range?: Range },
  keys: readonly (CheckedKey & Partial<FieldSpec>)[],
  loss: string,
  reader: SettingsReader,
): boolean {
  const missing = keys.filter(({ key, required }) => required && !fieldAt(file.fields, key));
  for (const { key, expected } of missing) {
    reader.faults.push({
      kind: 'invalid-manifest',
      evidence: 'ran',
      origin: { path: file.path, range: file.range ?? FIRST_LINE },
      text: `There is no \`${key}\`, so ${loss}.`,
      remedy: `Add it, as ${expected}.`,
      isSerious: true,
    });
  }
  return reader.refusedKeys(file, keys, 'invalid-manifest', loss).length + missing.length === 0;
}
