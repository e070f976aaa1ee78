import type { Positions } from '../../resolve/resolution';
import type { Resolution } from '../../resolve/resolve';
import { code } from '../../util/wording';
import { nameRangeOf } from '../inspect/name-range';
import type { Rule } from '../rule';

interface Facts {
  name: string;
  captor: string;
}

/** The path of the first agent with each key. It changes only when the ranking does. */
const firstPaths = new WeakMap<Positions, Map<string, string>>();

function firstByKey({ catalog, positions, situation: { host } }: Resolution): Map<string, string> {
  const first = firstPaths.get(positions) ?? new Map<string, string>();
  if (first.size > 0) return first;
  for (const agent of catalog.agent.toReversed()) {
    for (const key of host.callKeysOf?.(agent) ?? []) first.set(key, agent.path);
  }
  firstPaths.set(positions, first);
  return first;
}

export const capturedName: Rule<Facts> = {
  id: 'captured-name',
  title: 'Calls for this name reach another sub-agent',
  severity: 'warning',
  evidence: 'source',
  explanation:
    'Where a host matches a call loosely and takes the first match, an earlier agent with a ' +
    'similar name answers in place of this one. Names in a script with no Latin form all look ' +
    'alike to it.',
  example(sample) {
    const named = (file: string, name: string): Record<string, string> => ({
      [sample.path('agent', file)]: sample.text('agent', `name: ${name}`),
    });
    return {
      bad: { ...named('audit', '監査'), ...named('review', 'レビュー') },
      good: { ...named('audit', 'audit'), ...named('review', 'review') },
    };
  },

  *checkStanding(definition, resolution) {
    const { kind, status, name } = definition;
    const { host } = resolution.situation;
    if (kind !== 'agent' || status !== 'active' || !host.callKeysOf) return;
    const captor = host
      .callKeysOf(definition)
      .map((key) => firstByKey(resolution).get(key))
      .find((path) => path !== definition.path);
    if (!captor) return;
    yield {
      range: nameRangeOf(definition),
      facts: { name, captor },
    };
  },

  word: ({ name, captor }) => ({
    message: `A call for ${code(name)}, or for this file's name, can reach \`${captor}\`, which matches as well and comes first.`,
    remedy: 'Give each a `name` and a file name that differ in their ASCII letters or digits.',
  }),
};
