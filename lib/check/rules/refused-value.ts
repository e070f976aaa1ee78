import { extentOf } from '../../formats/frontmatter/entries';
import { specFor } from '../../model/field-spec';
import { entryAt } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  ruling: string;
  remedy: string;
  stopsHost: boolean;
}

export const refusedValue: Rule<Facts> = {
  id: 'refused-value',
  title: 'A value that costs the whole file',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Some hosts check every field, even one that has no effect, and give up on the file over ' +
    'a single value. One of them then does not start at all.',
  example(sample) {
    const spec = specFor(sample.host.fields.agent, 'permission');
    if (spec) return sample.restricted('permission:\n  docs_search: never');
    return sample.lines(
      'skill',
      `description: ${'Drafts the notes for a release. '.repeat(40).trim()}`,
    );
  },

  *checkMeaning(file) {
    const { refusedFields = [] } = file.intended[0].declaration;
    for (const {
      cause,
      key = '',
      text,
      evidence,
      remedy = '',
      stopsHost = false,
    } of refusedFields) {
      const entry = entryAt(file, key);
      if (cause !== 'bad-value' || !entry) continue;
      yield {
        range: extentOf(entry),
        facts: { ruling: text, remedy, stopsHost },
        evidence,
        yieldsTo: 'line',
      };
    }
  },

  word: ({ ruling, remedy, stopsHost }, host) => ({
    message: `${ruling} ${host.name} ${stopsHost ? 'does not start' : 'skips the file'}.`,
    remedy,
  }),
};
