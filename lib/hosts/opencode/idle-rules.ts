// Rules that are valid, and do not do what their author meant.

import type { Field } from '../../formats/field';
import type { Fault } from '../../model/fault';
import { skeletonOf } from '../../util/similar';
import { code, codeList } from '../../util/wording';
import { PERMISSION_FIELDS } from './fields';
import { combined, decidingRule, mapsIn, type PermissionMap, type Rule } from './permission-map';

const KEYS = PERMISSION_FIELDS.flatMap(({ key }) => /^permission\.(.+)/.exec(key)?.[1] ?? []);
const EDIT_WORDS = ['write', 'patch', 'applypatch', 'multiedit'];

function fault({ origin, decision }: Rule, text: string, remedy: string): Fault[] {
  return origin
    ? [
        {
          kind: 'idle-permission-rule',
          evidence: 'ran',
          origin,
          text,
          remedy,
          isSerious: decision !== 'allow',
        },
      ]
    : [];
}

function misnamed(rule: Rule, all: readonly Rule[]): Fault[] {
  const { key, decision, pattern } = rule;
  const word = skeletonOf(key);
  const meant = EDIT_WORDS.includes(word)
    ? 'edit'
    : KEYS.find((known) => skeletonOf(known) === word);
  if (!meant || meant === key || /[*?]/.test(key)) return [];
  // Beside a rule that has the same effect, it does no harm.
  if ((decidingRule(all, meant, pattern)?.decision ?? 'allow') === decision) return [];
  return fault(
    rule,
    `No tool has the key ${code(key)}, so this rule does nothing.`,
    `Write \`${meant}\`.`,
  );
}

function unmatchable(rule: Rule): Fault[] {
  if (!['read', 'edit'].includes(rule.key) || !/^(\.?\/|~)/.test(rule.pattern)) return [];
  const text = `Paths are matched from the root of the repository, so ${code(rule.pattern)} never matches.`;
  return fault(rule, text, 'Write it as `docs/*`, with no `/`, `./` or `~` before it.');
}

function overruled(rule: Rule, later: readonly Rule[]): Fault[] {
  const last = later.findLast(
    ({ key, pattern }) => pattern === '*' && (key === '*' || key === rule.key),
  );
  if (!last || last.decision === rule.decision) return [];
  const text = `The last rule that matches decides, so the \`${last.decision}\` further down overrules this one.`;
  return fault(rule, text, 'Put the rule for `"*"` first.').map((one) => ({
    ...one,
    isSerious: one.isSerious && last.decision === 'allow',
  }));
}

function switchFaults(switches: PermissionMap, all: readonly Rule[]): Fault[] {
  const rules = switches.flatMap((entry) => entry.rules);
  const [first] = rules;
  const lost = rules.find(
    ({ key, decision }) => ['write', 'edit', 'patch'].includes(key) && decision === 'deny',
  );
  if (lost && decidingRule(all, 'edit', '*')?.decision === 'allow') {
    const text =
      '`write`, `edit` and `patch` are one switch, and the last of them holds, so both tools stay.';
    return fault(lost, text, 'Write `edit: deny` under `permission`.');
  }
  const kept = ['edit', 'bash'].filter((key) => !decidingRule(all, key, '*'));
  if (!first || kept.length === 0 || rules.some(({ decision }) => decision !== 'allow')) return [];
  const text = `\`true\` under \`tools\` is no allowlist, so ${codeList(kept)} ${kept.length > 1 ? 'stay' : 'stays'} allowed too.`;
  return fault(first, text, 'Start `permission` with `"*": deny`, and then allow what is needed.');
}

/** A list longer than this is generated, and comparing each rule with the rest would be slow. */
const MOST_COMPARED = 500;

export function idleRulesIn(path: string, fields: readonly Field[]): Fault[] {
  const maps = mapsIn(path, fields);
  const rules = combined(maps)
    .flatMap((entry) => entry.rules)
    .slice(0, MOST_COMPARED);
  return [
    ...switchFaults(maps.switches, rules),
    ...rules.flatMap((rule, index) =>
      [
        ...misnamed(rule, rules),
        ...unmatchable(rule),
        ...overruled(rule, rules.slice(index + 1)),
      ].slice(0, 1),
    ),
  ];
}
