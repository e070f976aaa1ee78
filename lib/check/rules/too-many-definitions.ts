import type { Reason } from '../../model/reason';
import { describeReason } from '../../model/reason';
import type { ExampleFiles } from '../examples/sample';
import type { Rule } from '../rule';

export const tooManyDefinitions: Rule<Reason> = {
  id: 'too-many-definitions',
  title: 'More definitions than the host loads',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'Where a host caps the number of sub-agents or skills, the rest are dropped with no ' +
    'message. Turning one off for a run frees no slot.',
  example(sample) {
    const count = sample.folders('skill').find(({ cap }) => cap)?.cap?.count;
    const skills = (length: number): ExampleFiles =>
      Object.fromEntries(
        Array.from({ length }, (_, index) => {
          const name = `report-${String(index + 1).padStart(2, '0')}`;
          return [sample.path('skill', name), sample.text('skill', `name: ${name}`)];
        }),
      );
    return count ? { bad: skills(count + 1), good: skills(count) } : null;
  },

  *checkStanding({ reason, evidence }) {
    if (reason.cause === 'over-limit') yield { facts: reason, evidence };
  },

  word: (reason) => ({
    message: `This file is over the limit, and does not load. ${describeReason(reason)}`,
    remedy: 'Remove or merge others to make room.',
  }),
};
