import { replace } from '../../formats/edits';
import { quoted } from '../../formats/frontmatter/write';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { isBrokenToolList } from '../inspect/context';
import { type Rule, STRICTER_HOSTS } from '../rule';

interface Facts {
  key: string;
  written: string;
}

function causeIn(value: string): string {
  if (/^["']/.test(value)) return 'starts with a quote that does not end it';
  if (/^[[{]/.test(value)) return 'starts with a bracket and is not one list';
  if (/:\s/.test(value)) return 'holds a colon and a space';
  if (value.endsWith(':')) return 'ends in a colon';
  return /^\w/.test(value) ? 'goes on after a `#`' : `starts with ${code(value[0] ?? '')}`;
}

export const unquotedValue: Rule<Facts> = {
  id: 'unquoted-value',
  title: 'A value that needs quotes',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Unquoted, a value may not hold a colon and a space, end in a colon, start with a ' +
    'character such as `@` or `*`, or go on after a closing quote or bracket. Lenient hosts ' +
    'repair some of these; strict ones lose the whole header.',
  example: (sample) =>
    sample.lines(
      'skill',
      'description: Drafts release notes. Use when: a release is due.',
      'description: "Drafts release notes. Use when: a release is due."',
    ),

  *checkForm(file) {
    for (const entry of file.outline.entries) {
      const { key, fault, source, value } = entry;
      if (fault !== 'unquoted' || isBrokenToolList(file, entry)) continue;
      yield {
        range: source,
        facts: { key, written: source.text },
        fix: fixOf('Quote the value', replace(source, quoted(String(value)))),
        whenHarmless: STRICTER_HOSTS,
      };
    }
  },

  word: ({ key, written }) => ({
    message: `The value of ${code(key)} ${causeIn(written)}, which is not valid YAML without quotes around it all.`,
    remedy: 'Put the whole value in quotes.',
  }),
};
