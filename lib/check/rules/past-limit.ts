import { lineAround } from '../../formats/lines';
import { LIMITS } from '../../workspace/limits';
import type { Rule } from '../rule';

interface Facts {
  limit: string;
}

export const pastLimit: Rule<Facts> = {
  id: 'past-limit',
  title: "The header is past one of Rolecall's limits",
  severity: 'error',
  evidence: 'assumed',
  explanation:
    'Rolecall refuses a header that nests more than 100 levels deep or whose aliases repeat a ' +
    'great deal of text. No real definition does either, and such a file can stall the host ' +
    'as well.',
  example(sample) {
    const depth = LIMITS.yamlDepth + 5;
    return sample.lines('skill', `metadata: ${'['.repeat(depth)}${']'.repeat(depth)}`);
  },

  *checkMeaning({ text, outline: { fault } }) {
    if (!fault || fault.kind === 'syntax') return;
    yield {
      range: lineAround(text, fault.offset),
      facts: { limit: fault.detail },
    };
  },

  word: ({ limit }) => ({
    message: `Rolecall does not read this header. ${limit}`,
    remedy: 'Flatten the header, and write its values out.',
  }),
};
