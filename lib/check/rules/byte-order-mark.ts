import { replace } from '../../formats/edits';
import { bomLength, lineFrom } from '../../formats/lines';
import { fixOf } from '../finding';
import { type Rule, STRICTER_HOSTS } from '../rule';

export const byteOrderMark: Rule<null> = {
  id: 'byte-order-mark',
  title: 'A byte order mark before the fence',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Some editors save an invisible mark at the very start of a file. A host that tests the ' +
    'first character for `-` then finds no frontmatter, and skips the file or loads it with ' +
    'none of its limits.',
  example: (sample) => sample.broken('agent', /^/, '\uFEFF'),

  *checkForm({ text, outline }) {
    if (bomLength(text) === 0 || !outline.block) return;
    yield {
      facts: null,
      range: { start: 0, end: lineFrom(text, 0).end },
      fix: fixOf('Delete the byte order mark', replace({ start: 0, end: 1 }, '')),
      whenHarmless: STRICTER_HOSTS,
    };
  },

  word: () => ({
    message: 'The file starts with an invisible byte order mark.',
    remedy: 'Save it as UTF-8 without a byte order mark.',
  }),
};
