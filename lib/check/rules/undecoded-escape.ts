import { replace } from '../../formats/edits';
import { scalar } from '../../formats/frontmatter/write';
import { isQuoted } from '../../formats/lines';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { misreadScalars } from '../inspect/misread';
import type { Rule } from '../rule';

interface Facts {
  key: string;
}

export const undecodedEscape: Rule<Facts> = {
  id: 'undecoded-escape',
  title: 'An escape that the host does not decode',
  severity: 'warning',
  evidence: 'source',
  explanation:
    'A host with a line reader in place of YAML removes the outer quotes and nothing more. ' +
    'Backslashes and doubled quotes stay in the text that the model reads.',
  example: (sample) =>
    sample.lines(
      'agent',
      'description: "Explains a \\"failed\\" job."',
      'description: Explains a "failed" job.',
    ),

  *checkMeaning(file) {
    for (const { entry, spec } of misreadScalars(file)) {
      const { source, lines, key } = entry;
      const isShown = spec.role === 'name' || spec.role === 'description';
      const inner = source.text.slice(1, -1);
      const isKept = file.declarations.some(({ fields }) =>
        fields.some(({ value }) => value === inner),
      );
      if (!isShown || lines.length > 1 || !isQuoted(source.text) || !isKept) continue;
      const value = String(entry.value);
      if (value === inner) continue;
      const plain = scalar(value);
      const avoidsEscapes = plain === value || plain.slice(1, -1) === value;
      yield {
        range: source,
        facts: { key },
        fix: avoidsEscapes ? fixOf('Write it without escapes', replace(source, plain)) : null,
        yieldsTo: 'line',
      };
    }
  },

  word: ({ key }, host) => ({
    message: `The quotes of ${code(key)} hold an escape. ${host.name} does not decode it, so the model sees it as typed.`,
    remedy: 'Use the other kind of quote around the value, or none.',
  }),
};
