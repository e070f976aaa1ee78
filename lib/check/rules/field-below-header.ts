import { insert } from '../../formats/edits';
import { deleteLine } from '../../formats/frontmatter/header-edits';
import { keyLineOf } from '../../formats/frontmatter/key-line';
import { type Line, lineBreakOf, lineFrom } from '../../formats/lines';
import { type FieldRole, specFor } from '../../model/field-spec';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import type { Rule } from '../rule';

interface Facts {
  key: string;
}

const RESTRICTING_ROLES = new Set<FieldRole | undefined>([
  'tools',
  'denied-tools',
  'base',
  'tests-only',
  'manual-only',
]);

/** The lines of the body's first paragraph, as far as they look like fields or a second fence. */
function* leadingLines(text: string, bodyStart: number): Generator<Line> {
  let hasBegun = false;
  for (
    let line = lineFrom(text, bodyStart);
    line.start < text.length;
    line = lineFrom(text, line.next)
  ) {
    const isField = keyLineOf(line)?.isIndented === false;
    if (!isField && (hasBegun || !/^(---)?\s*$/.test(line.text))) return;
    hasBegun ||= isField;
    if (isField) yield line;
  }
}

export const fieldBelowHeader: Rule<Facts> = {
  id: 'field-below-header',
  title: 'A restriction stands below the closing fence',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'The header ends at its second `---`. A field that was added below that line, or in a ' +
    'second header, is part of the prompt and restricts nothing.',
  example: (sample) => sample.broken('agent', `${sample.readOnly}\n---`, `---\n${sample.readOnly}`),

  *checkForm({ host, kind, text, known, outline: { closing, bodyStart } }) {
    if (!closing || text[closing.start - 1] !== '\n') return;
    for (const line of leadingLines(text, bodyStart)) {
      const spec = specFor(host.fields[kind], keyLineOf(line)?.key ?? '');
      const isStray =
        RESTRICTING_ROLES.has(spec?.role) && !known.some((field) => field.spec === spec);
      if (!spec || !isStray || !/: +\S/.test(line.text)) continue;
      const raise = insert(closing.start, `${line.text}${lineBreakOf(text)}`);
      yield {
        range: line,
        facts: { key: spec.key },
        fix: fixOf('Move it into the header', raise, deleteLine(line)),
        whenHarmless: null,
      };
    }
  },

  word: ({ key }) => ({
    message: `${code(key)} stands below the closing \`---\`, where it is part of the prompt.`,
    remedy: 'Move the line into the header.',
  }),
};
