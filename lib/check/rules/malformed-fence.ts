import { isFence } from '../../frontmatter/fences';
import { type Line, lineBreakOf } from '../../frontmatter/lines';
import { fixOf, insert, replace } from '../edits';
import { type FormReport, type Rule, STRICTER_HOSTS } from '../rule';
import { code } from '../wording';

function reportFence(fence: Line, which: string, replacement: string): FormReport {
  const hasTrailingSpace = isFence(fence.text);
  const found = hasTrailingSpace
    ? 'has a space after its hyphens'
    : `is written ${code(fence.text)}`;
  const edit = replace(fence, replacement);
  const isOtherLanguage = which === 'opening' && /[a-z]/i.test(fence.text.replace(/ya?ml/i, ''));
  return {
    message: `The ${which} fence ${found}.`,
    remedy: 'Write a line that is only `---`, and the fields as YAML.',
    fix: isOtherLanguage ? null : fixOf('Write the fence as ---', edit),
    repair: [edit],
    whenHarmless: hasTrailingSpace && fence.next > fence.end ? null : STRICTER_HOSTS,
  };
}

export const malformedFence: Rule = {
  id: 'malformed-fence',
  title: 'A fence is not exactly three hyphens',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'A fence is `---` and nothing else. A fourth hyphen, an indent, a long dash, a language ' +
    'tag or, on some hosts, even a trailing space hides the header. Rolecall never runs a ' +
    'header tagged as JavaScript.',
  example: (sample) => sample.broken('agent', '---', '----'),

  *checkForm({ text, outline: { block, opening, closing } }) {
    if (!block) return;
    const end = lineBreakOf(text);
    const sharesLine = opening?.end === block.start && block.start < text.length;
    if (!opening) {
      yield {
        message: 'The fields have no opening `---` line above them.',
        remedy: 'Add a first line that is only `---`.',
        fix: fixOf('Open the header', insert(block.start, `---${end}`)),
        whenHarmless: STRICTER_HOSTS,
      };
    } else if (sharesLine) {
      const report = reportFence(opening, 'opening', `---${end}`);
      yield { ...report, message: 'The opening fence shares its line with a field.' };
    } else if (opening.text !== '---') {
      yield reportFence(opening, 'opening', '---');
    }
    if (closing && !isFence(closing.text)) {
      const bodyText = closing.text.replace(/^\s*[-—–.]+\s*/, '');
      yield reportFence(closing, 'closing', bodyText ? `---${end}${bodyText}` : '---');
    }
  },
};
