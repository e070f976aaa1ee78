import { insert } from '../../formats/edits';
import type { Range } from '../../formats/field';
import { linesIn } from '../../formats/lines';
import { matchesInBody } from '../../model/body';
import { CODE } from '../inspect/body';
import type { Rule } from '../rule';

interface Facts {
  placeholder: string;
}

/** In a block of another language than the shell's, every `$1` is the code's own. */
const OTHER_LANGUAGE =
  /^\s*[`~]{3,}\s*(?!(ba|z)?sh\b|shell|console|te?xt|md\b|markdown|ya?ml|json)[a-z]/i;
/** So it is on these lines: as a field, a group, or a parameter of a query or a function. */
const HAS_OWN_DOLLARS = /\b(g?awk|perl|sed|local|SELECT|INSERT|WHERE|VALUES)\b|\{\s*print/;

export const placeholderInCode: Rule<Facts> = {
  id: 'placeholder-in-code',
  title: 'Code that an argument overwrites',
  severity: 'warning',
  evidence: 'ran',
  explanation:
    'Where `$1` and `$2` stand for the arguments of a skill, they are replaced inside code too. ' +
    'An `awk` field or a parameter of a query then becomes a word of the request, and only ' +
    'when the skill is given that many.',
  example: (sample) =>
    sample.bodies(
      "Add them up: `awk '{ sum += $2 }' totals.txt`",
      "Add them up: `awk '{ sum += \\$2 }' totals.txt`",
    ),
  *checkMeaning({ host, kind, text, declarations: [{ body }] }) {
    const positional = host.skillSyntax?.positional;
    if (kind !== 'skill' || !positional || !/\$\d/.test(body)) return;
    const found: Range[] = [];
    for (const { match, range: code } of matchesInBody(text, body, CODE)) {
      const isOtherLanguage = OTHER_LANGUAGE.test(match[0]);
      for (const line of linesIn(text, code)) {
        if (!isOtherLanguage && !HAS_OWN_DOLLARS.test(line.text)) continue;
        for (const { 0: placeholder, index } of line.text.matchAll(positional)) {
          found.push({ start: line.start + index, end: line.start + index + placeholder.length });
        }
      }
    }
    const [range] = found;
    if (!range) return;
    yield {
      range,
      facts: { placeholder: text.slice(range.start, range.end) },
      fix: {
        title: 'Escape it with a backslash',
        edits: found.map(({ start }) => insert(start, '\\')),
      },
    };
  },
  word: ({ placeholder }, host) => ({
    message: `${host.name} puts an argument in place of \`${placeholder}\`, in code as well, so this code changes when the skill is given arguments.`,
    remedy: `Write \`\\${placeholder}\`, or keep the code in a script beside the skill.`,
  }),
};
