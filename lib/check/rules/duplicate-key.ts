import type { Entry } from '../../formats/frontmatter/entries';
import { deleteEntry } from '../../formats/frontmatter/header-edits';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import type { Rule } from '../rule';

interface Facts {
  field: string;
  earlierKey: string;
  laterKey: string;
}

export const duplicateKey: Rule<Facts> = {
  id: 'duplicate-key',
  title: 'A key appears twice',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'YAML forbids a repeated key. Most hosts keep the last value without a word, which can ' +
    'widen an allowlist; strict ones reject the whole header.',
  example: (sample) => sample.broken('agent', '\ndescription', '\nname: log-writer\ndescription'),

  *checkForm({ outline, known }) {
    const fieldKeys = new Map(
      known.filter(({ isExact }) => isExact).map(({ entry, spec }) => [entry, spec.key]),
    );
    const seen = new Map<string, Entry>();
    for (const entry of outline.entries) {
      const key = fieldKeys.get(entry) ?? entry.key;
      const earlier = seen.get(key);
      seen.set(key, entry);
      if (!earlier) continue;
      const isSameKey = earlier.key === entry.key;
      const isSameValue = earlier.source.text === entry.source.text;
      // One value under two spellings serves two hosts.
      if (!isSameKey && isSameValue) continue;
      const removal = deleteEntry(earlier);
      yield {
        range: entry.keyRange,
        facts: { field: key, earlierKey: earlier.key, laterKey: entry.key },
        fix: isSameValue ? fixOf('Delete the repeat', removal) : null,
        repair: [removal],
        whenHarmless: 'warning',
      };
    }
  },

  word({ field, earlierKey, laterKey }) {
    const isSameKey = earlierKey === laterKey;
    return {
      message: isSameKey
        ? `${code(field)} is set twice.`
        : `${code(earlierKey)} and ${code(laterKey)} are one field.`,
      remedy: 'Keep one of the two.',
      harmless: `This value replaces the earlier one here${isSameKey ? ', and stricter tools reject the header' : ''}.`,
    };
  },
};
