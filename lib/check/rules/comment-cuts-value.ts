import { replace } from '../../formats/edits';
import type { Entry } from '../../formats/frontmatter/entries';
import { quoted } from '../../formats/frontmatter/write';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { trailingComment } from '../inspect/misread';
import type { Rule } from '../rule';

interface Facts {
  comment: string;
}

/** `#outages` and `bug # 12` are part of the text; `Done. # to review` is a comment. */
export function isCutByHash(entry: Entry): boolean {
  const { key, value, source, fault } = entry;
  const isPlainProse = /description|when.?to.?use/i.test(key) && !/^["'|>[]/.test(source.text);
  const comment = isPlainProse && fault === null ? trailingComment(entry) : null;
  return comment !== null && (/^#(\S| \d)/.test(comment) || value === null);
}

export const commentCutsValue: Rule<Facts> = {
  id: 'comment-cuts-value',
  title: 'A `#` cuts a description short',
  severity: 'warning',
  evidence: 'ran',
  explanation:
    'In YAML a space followed by `#` starts a comment. The rest of the line disappears ' +
    'without an error, and that is often the half that says when to use the definition.',
  example: (sample) =>
    sample.lines(
      'skill',
      'description: Drafts a post for the #releases channel.',
      'description: "Drafts a post for the #releases channel."',
    ),

  *checkForm({ outline }) {
    for (const entry of outline.entries.filter(isCutByHash)) {
      const { source } = entry;
      const comment = trailingComment(entry) ?? '';
      const whole = source.text.replace(/[\r\n]\s*/g, ' ');
      yield {
        range: { start: source.end - comment.length, end: source.end },
        facts: { comment },
        fix: fixOf('Quote the whole line', replace(source, quoted(whole))),
        whenHarmless: 'warning',
      };
    }
  },

  word: ({ comment }) => ({
    message: `YAML takes ${code(comment)} for a comment.`,
    remedy: 'Put the whole value in quotes.',
    harmless: 'Tools that parse YAML lose that text.',
  }),
};
