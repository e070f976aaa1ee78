import { skeletonOf } from '../../util/similar';
import { code } from '../../util/wording';
import { nameRangeOf } from '../inspect/name-range';
import { describeStanding, type StandingFacts, standingFactsOf } from '../inspect/standing';
import type { Rule } from '../rule';

export const duplicateName: Rule<StandingFacts> = {
  id: 'duplicate-name',
  title: 'Two files in one place have the same name',
  severity: 'error',
  evidence: 'assumed',
  explanation:
    'Only one definition of a name loads. Between twins in one folder the order of their ' +
    'paths decides, which nobody chose, so edits to the other file do nothing.',
  example(sample) {
    const first = { [sample.path('agent')]: sample.text('agent') };
    const copy = sample.path('agent', 'log-reader-2');
    return {
      bad: { ...first, [copy]: sample.text('agent') },
      good: { ...first, [copy]: sample.text('agent', 'name: log-reader-2') },
    };
  },

  *checkStanding(definition, resolution) {
    const { reason, evidence } = definition;
    if (reason.cause !== 'twin') return;
    yield {
      range: nameRangeOf(definition),
      facts: standingFactsOf(definition, resolution),
      evidence,
    };
  },

  word(facts) {
    const { name, identity } = facts;
    const isRespelt = skeletonOf(name) !== skeletonOf(identity);
    return {
      message: `This ${code(name)} does not load. ${describeStanding(facts)}${isRespelt ? ` To the host both are ${code(identity)}.` : ''}`,
      remedy: 'Rename one of them, or delete the one that you no longer need.',
    };
  },
};
