import { extentOf } from '../../formats/frontmatter/entries';
import { setValue } from '../../formats/frontmatter/header-edits';
import { scalar } from '../../formats/frontmatter/write';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { isToolList } from '../inspect/context';
import { misreadScalars } from '../inspect/misread';
import type { Rule } from '../rule';

interface Facts {
  key: string;
}

export const multiLineValue: Rule<Facts> = {
  id: 'multi-line-value',
  title: 'A value on several lines, for a host that reads one',
  severity: 'error',
  evidence: 'source',
  explanation:
    'A host with a line reader in place of YAML knows no block scalars and no wrapped values. ' +
    'It takes the marker or the first line for the whole value, and may read a later line ' +
    'that holds a colon as a key.',
  example: (sample) => sample.broken('agent', 'description: ', 'description: >-\n  '),

  *checkForm(file) {
    for (const { entry, spec } of misreadScalars(file)) {
      if (entry.lines.length === 1 || isToolList(spec)) continue;
      const oneLine = scalar(String(entry.value).replace(/\s+/g, ' ').trim());
      yield {
        range: extentOf(entry),
        facts: { key: entry.key },
        fix: fixOf('Put the value on one line', setValue(file.text, entry, oneLine)),
        whenHarmless: null,
      };
    }
  },

  word: ({ key }) => ({
    message: `The value of ${code(key)} goes on below its key's line.`,
    remedy: 'Write the value on one line.',
  }),
};
