import type { ExampleFiles } from '../examples/sample';
import { nameRangeOf } from '../inspect/name-range';
import type { Rule } from '../rule';

interface Facts {
  ruling: string;
}

export const nameClash: Rule<Facts> = {
  id: 'name-clash',
  title: 'Two definitions load under one name',
  severity: 'warning',
  evidence: 'ran',
  explanation:
    'Some hosts keep both of two namesakes. A call by that name then reaches neither, or the ' +
    'wrong one, or a mix of the two.',
  example(sample) {
    const first = { [sample.path('skill')]: sample.text('skill') };
    const second = (name: string): ExampleFiles => ({
      ...first,
      [sample.path('skill', 'release-mail')]: sample.text('skill', `name: ${name}`),
    });
    return { bad: second('release-notes'), good: second('release-mail') };
  },

  *checkStanding(definition) {
    const { nameClash: clash, status } = definition;
    if (!clash || status !== 'active') return;
    yield {
      range: nameRangeOf(definition),
      facts: { ruling: clash.text },
      evidence: clash.evidence,
    };
  },

  word: ({ ruling }) => ({ message: ruling, remedy: 'Give each its own name.' }),
};
