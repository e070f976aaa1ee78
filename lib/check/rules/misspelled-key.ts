import { replace } from '../../formats/edits';
import { fixOf } from '../finding';
import { visiblePartOf } from '../inspect/invisible';
import type { Rule } from '../rule';
import { aboutLookAlike, code } from '../wording';

const NAME_IS_REQUIRED = {
  severity: 'warning',
  text: 'It changes nothing here, but stricter clients drop a skill that has no `name`.',
} as const;

export const misspelledKey: Rule = {
  id: 'misspelled-key',
  title: 'A key that is nearly one the host reads',
  severity: 'error',
  evidence: 'documented',
  formats: 'any',
  explanation:
    'Hosts ignore an unknown key without a word. When it is a near miss of a restricting key, ' +
    'such as `allowed-tools` or `tool` for `tools`, the file gets more power than its author ' +
    'wrote.',
  example(sample) {
    const [key = '', value] = sample.readOnly.split(': ');
    const typed = key === 'tools' ? 'allowed-tools' : key.toUpperCase();
    return sample.restricted(`${typed}: ${value}`);
  },

  *checkForm({ text, format, outline, known, source }) {
    for (const { entry, spec, isExact } of known) {
      if (isExact || visiblePartOf(entry.key) === spec.key) continue;
      const rename = replace(entry.keyRange, format.printKey(spec.key));
      const copy = format.add(text, outline, spec.key, entry.source.text, entry);
      yield {
        range: entry.keyRange,
        message: `${code(entry.key)} is not a key here; the key is \`${spec.key}\`.${aboutLookAlike(entry.key)}`,
        remedy: `Write \`${spec.key}\`.`,
        // Another tool reads this folder too, and may need the key as it is.
        fix: source.location.borrowed
          ? fixOf(`Add ${spec.key} beside it`, copy)
          : fixOf(`Rename the key to ${spec.key}`, rename),
        evidence: spec.evidence,
        repair: [rename],
        whenHarmless:
          spec.role === 'name' && source.location.layout === 'folders'
            ? NAME_IS_REQUIRED
            : { severity: 'note', text: 'With this value, that changes nothing.' },
      };
    }
  },
};
