import { extentOf } from '../../formats/frontmatter/entries';
import { entryWithKey } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  ruling: string;
}

export const ignoredSetting: Rule<Facts> = {
  id: 'ignored-setting',
  title: 'A valid setting that has no effect here',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'A host can know a field and still pass over it, because of its value or of where the file ' +
    "lies. A plugin's sub-agent, for one, runs without the hooks that it declares.",
  example(sample) {
    const mode = sample.key('agent', 'permission-mode');
    return mode ? sample.lines('agent', `${mode}: bypassPermissions`) : null;
  },

  *checkMeaning(file) {
    for (const { key, text, evidence } of file.intended[0].declaration.ignored ?? []) {
      const entry = entryWithKey(file, key);
      if (!entry) continue;
      yield { range: extentOf(entry), facts: { ruling: text }, evidence, yieldsTo: 'line' };
    }
  },

  word: ({ ruling }) => ({
    message: ruling,
    remedy: 'Remove it, and set it for the whole session if it is needed.',
  }),
};
