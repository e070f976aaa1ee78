// The `permission` and `tools` maps, which merge key by key and keep the order of their keys.

import { type Field, fieldAt } from '../../formats/field';
import type { Origin } from '../../model/evidence';
import { matchesLooseGlob } from '../../model/pattern';
import type { Decision } from '../../model/policy';

export interface Rule {
  /** A tool's key. `*` and `?` are wildcards, here and in the pattern. */
  key: string;
  pattern: string;
  decision: Decision;
  origin?: Origin;
}

/** One key with an action, or with a map of patterns. */
export interface PermissionEntry {
  key: string;
  hasPatterns: boolean;
  rules: Rule[];
}

export type PermissionMap = PermissionEntry[];

export const ACTIONS = ['allow', 'ask', 'deny'] as const;

/** These switches of `tools` all set the one key `edit`. */
const EDIT_SWITCHES = ['write', 'edit', 'patch'];

/** A later item takes the place of an earlier one with its key. A JavaScript object puts numbers first. */
function assigned<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return Object.values(Object.fromEntries(items.map((item) => [keyOf(item), item])));
}

function ruleOf(key: string, pattern: string, action: unknown, origin?: Origin): Rule[] {
  const decision = ACTIONS.find((one) => one === action);
  return decision ? [{ key, pattern: pattern.replace(/^\$HOME/, '~'), decision, origin }] : [];
}

/** For the host's own rules. */
export function mapOf(written: Record<string, Decision | Record<string, Decision>>): PermissionMap {
  return Object.entries(written).map(([key, value]) => ({
    key,
    hasPatterns: typeof value === 'object',
    rules: Object.entries(typeof value === 'object' ? value : { '*': value }).flatMap(
      ([pattern, action]) => ruleOf(key, pattern, action),
    ),
  }));
}

/** The entries of a `tools` map and those of a `permission` map, each in written order. */
export function mapsIn(
  path: string,
  fields: readonly Field[],
): Record<'switches' | 'permission', PermissionMap> {
  const originOf = ({ keyRange, valueRange }: Field): Origin => ({
    path,
    range: { start: keyRange.start, end: valueRange.end },
  });
  const entryOf = (key: string, field: Field, action: unknown = field.value): PermissionEntry => ({
    key,
    hasPatterns: field.children !== undefined,
    rules:
      field.children?.flatMap((child) => ruleOf(key, child.key, child.value, originOf(child))) ??
      ruleOf(key, '*', action, originOf(field)),
  });
  const written = fieldAt(fields, 'permission');
  return {
    switches: (fieldAt(fields, 'tools')?.children ?? []).map((field) =>
      entryOf(field.key, field, field.value ? 'allow' : 'deny'),
    ),
    permission: written
      ? (written.children?.map((field) => entryOf(field.key, field)) ?? [entryOf('*', written)])
      : [],
  };
}

/** `tools` becomes a permission map, with `permission` assigned over it. */
export function combined(
  { switches, permission }: ReturnType<typeof mapsIn>,
  lay: (weaker: PermissionMap, stronger: PermissionMap) => PermissionMap = (weaker, stronger) =>
    assigned([...weaker, ...stronger], ({ key }) => key),
): PermissionMap {
  const renamed = switches.map((entry) => {
    const key = EDIT_SWITCHES.includes(entry.key) ? 'edit' : entry.key;
    return { ...entry, key, rules: entry.rules.map((rule) => ({ ...rule, key })) };
  });
  return lay(
    assigned(renamed, ({ key }) => key),
    permission,
  );
}

/** Two maps of patterns merge, and anything else is replaced. A key stays where it first appeared. */
export function mergeMaps(weaker: PermissionMap, stronger: PermissionMap): PermissionMap {
  const earlier = new Map(weaker.map((entry) => [entry.key, entry]));
  const merged = stronger.map((entry) => {
    const below = earlier.get(entry.key);
    if (!below?.hasPatterns || !entry.hasPatterns) return entry;
    return {
      ...entry,
      rules: assigned([...below.rules, ...entry.rules], ({ pattern }) => pattern),
    };
  });
  return assigned([...weaker, ...merged], ({ key }) => key);
}

/** A pattern that ends in a space and a star also matches without them. */
export function spellingsOf(pattern: string): string[] {
  return pattern.endsWith(' *') ? [pattern, pattern.slice(0, -2)] : [pattern];
}

export function matches(pattern: string, text: string): boolean {
  return spellingsOf(pattern).some((spelling) => matchesLooseGlob(spelling, text));
}

/** The last rule that matches decides. */
export function decidingRule(rules: readonly Rule[], key: string, text: string): Rule | undefined {
  return rules.findLast((rule) => matches(rule.key, key) && matches(rule.pattern, text));
}

export function flattened(map: PermissionMap): Rule[] {
  return map.flatMap(({ rules }) => rules);
}

/** "edit: deny", or "bash git *: allow" */
export function describeRule({ key, pattern, decision }: Rule): string {
  return `${key}${pattern === '*' ? '' : ` ${pattern}`}: ${decision}`;
}
