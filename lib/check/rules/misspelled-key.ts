import { replace } from '../../formats/edits';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { visiblePartOf } from '../inspect/invisible';
import type { Rule } from '../rule';
import { aboutLookAlike } from '../wording';

interface Facts {
  written: string;
  key: string;
  isSkillName: boolean;
}

export const misspelledKey: Rule<Facts> = {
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
    const [key = ''] = sample.readOnly.split(':');
    const typed = key === 'tools' ? 'allowed-tools' : key.toUpperCase();
    return sample.restricted(sample.readOnly.replace(key, typed));
  },

  *checkForm({ text, format, outline, known, source }) {
    for (const { entry, spec, isExact } of known) {
      if (isExact || visiblePartOf(entry.key) === spec.key) continue;
      const rename = replace(entry.keyRange, format.printKey(spec.key));
      const copy = format.add(text, outline, spec.key, entry.source.text, entry);
      const isSkillName = spec.role === 'name' && source.location.layout === 'folders';
      yield {
        range: entry.keyRange,
        facts: { written: entry.key, key: spec.key, isSkillName },
        // Another tool reads this folder too, and may need the key as it is.
        fix: source.location.borrowed
          ? fixOf(`Add ${spec.key} beside it`, copy)
          : fixOf(`Rename the key to ${spec.key}`, rename),
        evidence: spec.evidence,
        repair: [rename],
        whenHarmless: isSkillName ? 'warning' : 'note',
      };
    }
  },

  word: ({ written, key, isSkillName }) => ({
    message: `${code(written)} is not a key here; the key is \`${key}\`.${aboutLookAlike(written)}`,
    remedy: `Write \`${key}\`.`,
    harmless: isSkillName
      ? 'It changes nothing here, but stricter clients drop a skill that has no `name`.'
      : 'With this value, that changes nothing.',
  }),
};
