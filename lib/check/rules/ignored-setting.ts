import { extentOf } from '../../formats/frontmatter/entries';
import { specFor } from '../../model/field-spec';
import { entryWithKey } from '../inspect/context';
import { type FaultFacts, reporting } from '../inspect/faults';
import type { Rule } from '../rule';

const REMOVE = 'Remove it, and set it for the whole session if it is needed.';

export const ignoredSetting: Rule<FaultFacts> = {
  ...reporting('ignored-setting'),
  title: 'A valid setting that has no effect here',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'A host can know a field and still pass over it, because of its value or of where the file ' +
    "lies. A plugin's sub-agent, for one, runs without the hooks that it declares. " +
    'It is an error when a restriction is lost that way.',
  example(sample) {
    if (specFor(sample.host.fields.agent, 'sandbox_mode'))
      return sample.lines('agent', 'sandbox_mode: read-only');
    return sample.settings(
      'settings',
      '{ "deny": ["Read(.env)"] }',
      '{ "permissions": { "deny": ["Read(.env)"] } }',
    );
  },

  *checkMeaning(file) {
    for (const { key, text, evidence, remedy = REMOVE, isSerious } of file.intended[0].declaration
      .ignored ?? []) {
      const entry = entryWithKey(file, key);
      if (!entry) continue;
      yield {
        range: extentOf(entry),
        severity: isSerious ? 'error' : 'warning',
        facts: { text, remedy },
        evidence,
        yieldsTo: 'line',
      };
    }
  },
};
