import { replace } from '../../formats/edits';
import { flag } from '../../model/common';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  written: string;
  intended: boolean;
}

export function intendedBoolean(value: unknown): boolean | null {
  const word = typeof value === 'object' ? '' : String(value).trim().toLowerCase();
  if (['true', 'yes', 'y', 'on', '1'].includes(word)) return true;
  return ['false', 'no', 'n', 'off', '0'].includes(word) ? false : null;
}

export const ambiguousBoolean: Rule<Facts> = {
  id: 'ambiguous-boolean',
  title: 'A switch that is not `true` or `false`',
  severity: 'error',
  evidence: 'ran',
  explanation:
    '`yes`, `on` and `1` are true in YAML 1.1 and plain text in YAML 1.2, and a line reader ' +
    'knows only lower case. A guard written that way holds on some hosts and not on others.',
  example(sample) {
    const key = sample.key('skill', 'manual-only');
    return key ? sample.lines('skill', `${key}: yes`, `${key}: true`) : null;
  },

  *checkForm({ text, known }) {
    for (const { entry, spec } of known) {
      // A field that takes text as well as a switch, such as `memory`, is on for any word but `false`.
      const takesSwitch = spec.schema === flag || spec.choices?.includes('false');
      const intended = takesSwitch ? intendedBoolean(entry.value) : null;
      const written = text.slice(entry.valueRange.start, entry.valueRange.end);
      if (intended === null || written === String(intended)) continue;
      const isAmbiguous = typeof entry.value !== 'boolean';
      yield {
        range: entry.valueRange,
        facts: { key: entry.key, written, intended },
        fix: fixOf(`Write ${intended}`, replace(entry.valueRange, String(intended))),
        whenHarmless: isAmbiguous ? 'warning' : null,
      };
    }
  },

  word: ({ key, written, intended }) => ({
    message: `${code(key)} is ${code(written)}, not a plain \`${intended}\`.`,
    remedy: `Write \`${intended}\`.`,
    harmless: 'It changes nothing here, but tools disagree on whether that is a switch.',
  }),
};
