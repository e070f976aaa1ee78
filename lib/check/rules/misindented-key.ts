import { replace } from '../../formats/edits';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { type Rule, STRICTER_HOSTS } from '../rule';

interface Facts {
  key: string;
}

export const misindentedKey: Rule<Facts> = {
  id: 'misindented-key',
  title: 'A top-level key is indented',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'An indented key belongs to the line above it. Under a key that already has a value, that ' +
    'is invalid YAML.',
  example: (sample) => sample.restricted(`  ${sample.readOnly}`),

  *checkForm({ outline }) {
    for (const { key, keyLine, keyRange, lines } of outline.entries) {
      if (!keyLine?.isIndented) continue;
      const indent = { start: lines[0].start, end: keyRange.start };
      yield {
        range: { start: indent.start, end: keyRange.end },
        facts: { key },
        fix: fixOf('Remove the indent', replace(indent, '')),
        whenHarmless: STRICTER_HOSTS,
      };
    }
  },

  word: ({ key }) => ({
    message: `${code(key)} is indented, so YAML does not take it for a field of its own.`,
    remedy: 'Start the key at the beginning of its line.',
  }),
};
