import { replace } from '../../formats/edits';
import { fixOf } from '../finding';
import { type Rule, STRICTER_HOSTS } from '../rule';

export const headerCutShort: Rule<null> = {
  id: 'header-cut-short',
  title: 'Three hyphens end the header early',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Some hosts close the header at the first line that starts with `---`, and some at the ' +
    'next three hyphens anywhere, even inside a description. Every field below that point is ' +
    'lost, often the allowlist.',
  example: (sample) => sample.broken('agent', ' in its logs', ' --- from its logs'),

  *checkForm({ text, known, outline: { block, strays } }) {
    if (!block) return;
    for (const { 0: dashes, index } of text.slice(block.start, block.end).matchAll(/-{3,}/g)) {
      const range = { start: block.start + index, end: block.start + index + dashes.length };
      const isDivider = strays.some(({ start }) => start === range.start);
      const isInField = known.some(
        ({ entry: { valueRange } }) =>
          valueRange.start <= range.start && range.end <= valueRange.end,
      );
      yield {
        facts: null,
        range,
        fix: isDivider
          ? fixOf('Make the divider a comment', replace(range, '#'))
          : fixOf('Keep two of the hyphens', replace(range, '--')),
        whenHarmless: isDivider || isInField ? STRICTER_HOSTS : null,
      };
    }
  },

  word: () => ({
    message: 'Three hyphens stand inside the header, where they can pass for its closing fence.',
    remedy: 'Use at most two hyphens in a row between the fences.',
  }),
};
