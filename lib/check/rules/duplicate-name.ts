import { nameRangeOf } from '../inspect/name-range';
import type { StandingFacts } from '../inspect/standing';
import { describeStanding, standingFactsOf } from '../inspect/standing';
import type { Rule } from '../rule';
import { code } from '../wording';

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

  word: (facts) => ({
    message: `This ${code(facts.name)} does not load. ${describeStanding(facts)}`,
    remedy: 'Rename one of them, or delete the one that you no longer need.',
  }),
};
