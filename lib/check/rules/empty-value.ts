import { extentOf } from '../../formats/frontmatter/entries';
import { deleteEntry } from '../../formats/frontmatter/header-edits';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { isBlank, isToolList } from '../inspect/context';
import type { Rule } from '../rule';
import { isCutByHash } from './comment-cuts-value';

interface Facts {
  key: string;
  isNeeded: boolean;
  whenAbsent: string;
}

export const emptyValue: Rule<Facts> = {
  id: 'empty-value',
  title: 'A field with no value',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'A key with nothing after it usually counts as absent. On some hosts it fails validation, ' +
    'which discards every other field, or counts as an unknown choice.',
  example: (sample) => sample.lines('agent', 'model:'),

  *checkForm({ known, source }) {
    for (const { entry, spec } of known) {
      if (!isBlank(entry) || spec.required || isToolList(spec) || isCutByHash(entry)) continue;
      const removal = deleteEntry(entry);
      const isNeeded = spec.role === 'description' || spec.role === 'base';
      const isSkillName = spec.role === 'name' && source.location.layout === 'folders';
      const keepsComment = !entry.source.text.includes('#');
      yield {
        range: extentOf(entry),
        facts: { key: entry.key, isNeeded, whenAbsent: spec.whenAbsent },
        fix: !isNeeded && keepsComment ? fixOf(`Delete ${entry.key}`, removal) : null,
        repair: [removal],
        whenHarmless: isNeeded || isSkillName ? 'warning' : 'note',
      };
    }
  },

  word: ({ key, isNeeded, whenAbsent }) => ({
    message: `${code(key)} has no value.`,
    remedy: isNeeded ? 'Give it a value on the same line.' : 'Give it a value, or delete the line.',
    harmless: `It counts as absent, which means ${whenAbsent}.`,
  }),
};
