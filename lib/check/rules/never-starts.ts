import { fieldAt } from '../../formats/field';
import { blockOf } from '../../resolve/assessment';
import type { Rule } from '../rule';

interface Facts {
  ruling: string;
}

export const neverStarts: Rule<Facts> = {
  id: 'never-starts',
  title: 'A sub-agent that loads, and that no call can start',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'The host lists the sub-agent and offers it to the model, and each call then fails: over a ' +
    'placeholder in its prompt that nothing fills, an empty prompt, or an effort that its model ' +
    'does not have.',
  example(sample) {
    const effort = sample.key('agent', 'reasoning');
    if (effort) return sample.lines('agent', `${effort}: extreme`, `${effort}: high`);
    const text = sample.text('agent');
    const variable = ['$', '{JOB_ID}'].join('');
    return sample.pair(
      'agent',
      `${text}Start with job ${variable}.\n`,
      `${text}Start with job $JOB_ID.\n`,
    );
  },

  *checkStanding(definition, { situation }) {
    const { kind, status, fields, filePath, unreachable } = definition;
    const block = kind === 'agent' && status === 'active' ? blockOf(situation, definition) : null;
    // What the settings or the options refuse is no fault of this file.
    if (!block || !(block.key || block === unreachable || block.origin?.path === filePath)) return;
    yield {
      range:
        block.origin?.path === filePath
          ? block.origin.range
          : fieldAt(fields, block.key ?? '')?.valueRange,
      facts: { ruling: block.text },
      evidence: block.evidence,
      yieldsTo: 'error',
    };
  },

  word: ({ ruling }, host) => ({
    message: `${host.name} offers this sub-agent, and every call to it fails. ${ruling}`,
    remedy: 'Change what the host trips on, or it will never run.',
  }),
};
