import { insert, replace } from '../../formats/edits';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { type Rule, STRICTER_HOSTS } from '../rule';

interface Facts {
  key: string;
}

export const missingSpace: Rule<Facts> = {
  id: 'missing-space',
  title: 'No space after the colon',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'YAML takes `tools:read_file` for one word, not for a key and its value. A no-break space ' +
    'or a full-width colon has the same effect, and so has `=` in place of the colon.',
  example: (sample) => sample.restricted(sample.readOnly.replace(': ', ':')),

  *checkForm({ text, outline }) {
    for (const { key, keyLine, keyRange, source } of outline.entries) {
      if (!keyLine || keyLine.isSeparated) continue;
      const { separator } = keyLine;
      const isBareColon = text.slice(separator.start, separator.end) === ':';
      const space = source.start === separator.end && source.text !== '' ? ' ' : '';
      yield {
        range: { start: keyRange.start, end: separator.end },
        facts: { key },
        fix: fixOf(
          'Write a colon and a space',
          isBareColon
            ? insert(separator.end, ' ')
            : replace({ start: keyRange.end, end: separator.end }, `:${space}`),
        ),
        whenHarmless: STRICTER_HOSTS,
      };
    }
  },

  word: ({ key }) => ({
    message: `${code(key)} is not followed by a plain colon and a plain space, so YAML sees no field.`,
    remedy: `Write ${code(`${key}: …`)}.`,
  }),
};
