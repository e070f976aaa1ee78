import type { Entry } from '../../frontmatter/entries';
import { deleteEntry, fixOf } from '../edits';
import type { Rule } from '../rule';
import { code } from '../wording';

export const duplicateKey: Rule = {
  id: 'duplicate-key',
  title: 'A key appears twice',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'YAML forbids a repeated key. Most hosts keep the last value without a word, which can ' +
    'widen an allowlist; strict ones reject the whole header.',
  example: (sample) => sample.broken('agent', '\ndescription', '\nname: log-writer\ndescription'),

  *checkForm({ outline }) {
    const seen = new Map<string, Entry>();
    for (const entry of outline.entries) {
      const earlier = seen.get(entry.key);
      seen.set(entry.key, entry);
      if (!earlier) continue;
      const removal = deleteEntry(earlier);
      yield {
        range: entry.keyRange,
        message: `${code(entry.key)} is set twice.`,
        remedy: 'Keep one of the two.',
        fix: earlier.source.text === entry.source.text ? fixOf('Delete the repeat', removal) : null,
        repair: [removal],
        whenHarmless: {
          severity: 'warning',
          text: 'This value replaces the earlier one here, and stricter tools reject the header.',
        },
      };
    }
  },
};
