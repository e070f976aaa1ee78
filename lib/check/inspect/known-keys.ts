// Works out which of a host's fields a key was meant to be.

import { HOSTS } from '../../hosts/registry';
import type { Kind } from '../../model/declaration';
import { type FieldRole, type FieldSpec, specFor, specWithRole } from '../../model/field-spec';
import { closestName, skeletonOf } from '../../util/similar';

function spellingsOf({ key, spellings = [] }: FieldSpec): string[] {
  return [key, ...spellings];
}

let everyField: Map<string, FieldSpec> | undefined;

/** A field of this name on any host, whatever its case and separators. */
export function fieldOnAnyHost(key: string): FieldSpec | undefined {
  everyField ??= new Map(
    HOSTS.flatMap(({ fields }) => [...fields.agent, ...fields.skill])
      .sort((left, right) => Number(Boolean(left.role)) - Number(Boolean(right.role)))
      .flatMap((spec) => spellingsOf(spec).map((name) => [skeletonOf(name), spec] as const)),
  );
  return everyField.get(skeletonOf(key));
}

/** Words that people reach for, and that no host reads. */
const SYNONYMS: ReadonlyMap<string, FieldRole> = new Map([
  ['allowtools', 'tools'],
  ['allowedtool', 'tools'],
  ['toollist', 'tools'],
  ['toolsallowed', 'tools'],
  ['enabledtools', 'tools'],
  ['deniedtools', 'denied-tools'],
  ['denytools', 'denied-tools'],
  ['disabledtools', 'denied-tools'],
  ['blockedtools', 'denied-tools'],
  ['excludetools', 'denied-tools'],
  ['excludedtools', 'denied-tools'],
  ['desc', 'description'],
  ['prompt', 'prompt'],
  ['systemprompt', 'prompt'],
  ['hidefromslashcommandtool', 'manual-only'],
  ['userinvokable', 'user-invocable'],
]);

/** What a key is for, going by every host's use of it. */
export function intendedRole(key: string, kind: Kind): FieldRole | undefined {
  const role = fieldOnAnyHost(key)?.role ?? SYNONYMS.get(skeletonOf(key));
  // On a sub-agent, a skill's list of approved tools can only be meant as its allowlist.
  return kind === 'agent' && role === 'unenforced-tools' ? 'tools' : role;
}

/** The field that an unknown top-level key is a near miss of. */
export function nearMissOfKey(
  key: string,
  specs: readonly FieldSpec[],
  kind: Kind,
): FieldSpec | undefined {
  const topLevel = specs.filter((spec) => !spec.key.includes('.'));
  const closest = closestName(key, topLevel.flatMap(spellingsOf));
  const isSameWord = closest !== null && skeletonOf(closest) === skeletonOf(key);
  // `mode` is one letter from `model`, and a real key elsewhere.
  if (closest !== null && (isSameWord || !fieldOnAnyHost(key))) return specFor(topLevel, closest);
  const role = intendedRole(key, kind);
  const isSkillToolList = kind === 'skill' && (role === 'tools' || role === 'unenforced-tools');
  return role && !isSkillToolList ? specWithRole(topLevel, role) : undefined;
}
