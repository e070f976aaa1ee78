import type { Definition } from '../../resolve/definition';
import type { Resolution } from '../../resolve/resolve';
import { oncePer } from '../../workspace/once-per';
import type { Rule } from '../rule';
import { nameRangeOf } from '../standing';
import { code } from '../wording';

const firstByKey = oncePer(({ catalog, situation: { host } }: Resolution) => {
  const first = new Map<string, Definition>();
  for (const agent of catalog.agent.toReversed()) {
    for (const key of host.callKeysOf?.(agent) ?? []) first.set(key, agent);
  }
  return first;
});

export const capturedName: Rule = {
  id: 'captured-name',
  title: 'Calls for this name reach another sub-agent',
  severity: 'warning',
  evidence: 'ran',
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
      .find((agent) => agent !== definition);
    if (!captor) return;
    yield {
      range: nameRangeOf(definition),
      message: `A call for ${code(name)}, or for this file's name, can reach \`${captor.path}\`, which matches as well and comes first.`,
      remedy: 'Give each a `name` and a file name that differ in their ASCII letters or digits.',
    };
  },
};
