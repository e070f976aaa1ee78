import { entryOf } from '../../formats/frontmatter/entries';
import { deleteEntry, insertAbove } from '../../formats/frontmatter/header-edits';
import { type FieldRole, specFor } from '../../model/field-spec';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import type { Rule } from '../rule';

interface Facts {
  key: string;
}

const ACTIVE_ROLES = new Set<FieldRole | undefined>([
  'model',
  'tools',
  'manual-only',
  'user-invocable',
]);

export const fieldUnderMetadata: Rule<Facts> = {
  id: 'field-under-metadata',
  title: 'A field is indented under `metadata`',
  severity: 'error',
  evidence: 'documented',
  explanation:
    "`metadata` is the author's own map, and nothing inside it acts as a field. A deploy " +
    'skill with its guard in there stays open to the model.',
  example(sample) {
    const key = sample.key('skill', 'manual-only');
    return key ? sample.lines('skill', `metadata:\n  ${key}: true`, `${key}: true`) : null;
  },

  *checkForm({ host, kind, text, outline, known }) {
    const metadata = outline.entries.find(
      ({ key, source }) => key === 'metadata' && source.text[0] !== '{',
    );
    const children = metadata?.children ?? [];
    for (const child of children) {
      const spec = specFor(host.fields[kind], child.key);
      if (!metadata || !ACTIVE_ROLES.has(spec?.role) || known.some((field) => field.spec === spec))
        continue;
      const entry = entryOf(text, child);
      // On a skill, a list of tools in there mostly describes what it needs.
      if (entry.lines.length > 1 || (kind === 'skill' && spec?.role === 'tools')) continue;
      const fix = fixOf(
        `Move ${child.key} to the top level`,
        insertAbove(text, metadata, [`${child.key}: ${entry.source.text}`]),
        deleteEntry(children.length === 1 ? metadata : entry),
      );
      yield {
        range: child.keyRange,
        facts: { key: child.key },
        fix,
        whenHarmless: null,
      };
    }
  },

  word: ({ key }) => ({
    message: `${code(key)} is indented under \`metadata\`, where it is not a field.`,
    remedy: 'Move it to the top level.',
  }),
};
