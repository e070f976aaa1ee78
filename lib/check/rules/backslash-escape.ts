import { replace } from '../../formats/edits';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import type { Rule } from '../rule';

interface Facts {
  key: string;
}

/**
 * A drive letter, a variable or `.` as a folder, before a lone backslash; or an escape that prose
 * never means. A full stop that ends a sentence is no folder.
 */
const PATH =
  /(?:\b[A-Z]:(?!\\n)|%\w+%|(?<=["\s])\.{1,2}(?!\\n))\\(?![\\"])|\b[C-H]:\\n[a-z]|\w\\[abefv0]\w|\w\\[rt][a-z]/;

export const backslashEscape: Rule<Facts> = {
  id: 'backslash-escape',
  title: 'A backslash inside double quotes',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Inside double quotes a backslash starts an escape. The `\\t` and `\\n` of a Windows path ' +
    'become a tab and a line break, and most other letters make the header invalid. Single ' +
    'quotes keep a backslash as it is.',
  example: (sample) =>
    sample.lines(
      'skill',
      'description: "Lists stale files in C:\\temp\\nightly."',
      "description: 'Lists stale files in C:\\temp\\nightly.'",
    ),

  *checkForm({ text, outline }) {
    for (const { key, fault, valueRange } of outline.entries) {
      if (text[valueRange.start] !== '"') continue;
      const source = text.slice(valueRange.start, valueRange.end);
      if (fault !== 'escape' && (fault !== null || !PATH.test(source))) continue;
      const literal = source.slice(1, -1).replace(/\\(["\\])/g, '$1');
      yield {
        range: valueRange,
        facts: { key },
        fix: fixOf('Use single quotes', replace(valueRange, `'${literal.replaceAll("'", "''")}'`)),
        whenHarmless: 'warning',
      };
    }
  },

  word: ({ key }) => ({
    message: `In the double quotes of ${code(key)}, YAML reads each backslash as the start of an escape.`,
    remedy: 'Use single quotes.',
    harmless: 'Tools that parse YAML get other text than you wrote.',
  }),
};
