import { deleteLine } from '../../formats/frontmatter/header-edits';
import { lineAround } from '../../formats/lines';
import { specFor } from '../../model/field-spec';
import { code } from '../../util/wording';
import type { Rule } from '../rule';

interface Facts {
  parentKey: string;
  key: string;
}

export const nestedKeyOverrides: Rule<Facts> = {
  id: 'nested-key-overrides',
  title: 'A nested line sets a top-level field',
  severity: 'error',
  evidence: 'source',
  explanation:
    'To a host with a line reader in place of YAML, indentation means nothing. A `name:` or ' +
    '`model:` line inside another field is read as the real one.',
  example: (sample) =>
    sample.lines('agent', 'owner:\n  name: platform-team', 'owner:\n  team: platform-team'),

  *checkForm({ host, kind, text, declarations, outline }) {
    const parents = outline.entries.filter(
      ({ lines, fault }) => lines.length > 1 && fault === null,
    );
    if (parents.length === 0) return;
    const fields = declarations.flatMap((declaration) => declaration.fields);
    const seen = new Set<number>();
    for (const { key, keyRange } of fields.filter((field) =>
      specFor(host.fields[kind], field.key),
    )) {
      const { start } = keyRange;
      const parent = parents.find(
        ({ lines, source }) => start >= lines[0].next && start < source.end,
      );
      if (!parent || seen.has(start)) continue;
      seen.add(start);
      yield {
        range: keyRange,
        facts: { parentKey: parent.key, key },
        repair: [deleteLine(lineAround(text, start))],
        whenHarmless: null,
      };
    }
  },

  word: ({ parentKey, key }) => ({
    message: `This line is inside ${code(parentKey)}, and is read as the field ${code(key)}.`,
    remedy: `Give the nested key another name, or remove ${code(parentKey)}.`,
  }),
};
