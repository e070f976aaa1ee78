import { replace } from '../../formats/edits';
import { insertAbove } from '../../formats/frontmatter/header-edits';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { isToolList } from '../inspect/context';
import { misreadScalars, trailingComment } from '../inspect/misread';
import type { Rule } from '../rule';
import { isCutByHash } from './comment-cuts-value';

interface Facts {
  key: string;
}

export const commentInValue: Rule<Facts> = {
  id: 'comment-in-value',
  title: 'A trailing comment becomes part of the value',
  severity: 'error',
  evidence: 'source',
  explanation:
    'A host with a line reader in place of YAML skips only whole-line comments. One after a ' +
    'value stays in it, so `base: plan # no writes` names no base at all.',
  example: (sample) =>
    sample.pair(
      'agent',
      sample.text('agent').replace('\ndescription', ' # keep this short\ndescription'),
      sample.text('agent').replace('name:', '# keep this short\nname:'),
    ),

  *checkForm(file) {
    for (const { entry, spec } of misreadScalars(file)) {
      const comment = entry.lines.length === 1 ? trailingComment(entry) : null;
      if (comment === null || isToolList(spec) || isCutByHash(entry)) continue;
      const { end } = entry.source;
      const removal = replace({ start: entry.valueRange.end, end }, '');
      yield {
        range: { start: end - comment.length, end },
        facts: { key: entry.key },
        fix: fixOf('Move the comment above', insertAbove(file.text, entry, [comment]), removal),
        whenHarmless: null,
      };
    }
  },

  word: ({ key }) => ({
    message: `A comment follows the value of ${code(key)}, and is read as part of it.`,
    remedy: 'Put the comment on a line of its own.',
  }),
};
