import { setValue } from '../../formats/frontmatter/header-edits';
import { scalar } from '../../formats/frontmatter/write';
import { isBlankOrComment, isIndented } from '../../formats/lines';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { type Rule, STRICTER_HOSTS } from '../rule';

interface Facts {
  key: string;
}

export const unindentedContinuation: Rule<Facts> = {
  id: 'unindented-continuation',
  title: 'A value runs on without an indent',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'A long value may continue on the next line only when that line is indented. Otherwise a ' +
    'YAML parser rejects the header, and a line reader keeps only the first line.',
  example: (sample) => sample.broken('agent', ' in its logs', '\nin its logs'),

  *checkForm({ text, outline }) {
    for (const entry of outline.entries) {
      if (entry.fault !== 'unindented') continue;
      const loose = entry.lines
        .slice(1)
        .find((line) => !isIndented(line) && !isBlankOrComment(line));
      const joined = setValue(text, entry, scalar(String(entry.value)));
      yield {
        range: { start: loose?.start ?? entry.source.start, end: entry.source.end },
        facts: { key: entry.key },
        fix: fixOf(`Join the lines of ${entry.key}`, joined),
        whenHarmless: STRICTER_HOSTS,
      };
    }
  },

  word: ({ key }) => ({
    message: `${code(key)} runs on to a line with no indent, which is not valid YAML.`,
    remedy: 'Keep the value on one line.',
  }),
};
