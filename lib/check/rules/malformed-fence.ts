import { insert, replace } from '../../formats/edits';
import type { Range } from '../../formats/field';
import { isFence } from '../../formats/frontmatter/fences';
import { closeHeader } from '../../formats/frontmatter/header-edits';
import { followsLineBreak, type Line, lineBreakOf } from '../../formats/lines';
import { fixOf } from '../finding';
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

function unopenedReport(text: string, block: Range, closing: Line | null): FormReport {
  const openHeader = insert(block.start, `---${lineBreakOf(text)}`);
  if (closing) {
    return {
      message: 'The fields have no opening `---` line above them.',
      remedy: 'Add a first line that is only `---`.',
      fix: fixOf('Open the header', openHeader),
      whenHarmless: STRICTER_HOSTS,
    };
  }
  return {
    message: 'The fields have no `---` line above or below them.',
    remedy: 'Put them between two lines that are only `---`.',
    fix: fixOf('Add both fences', openHeader, closeHeader(text, block)),
    whenHarmless: STRICTER_HOSTS,
  };
}

function openingReport(text: string, block: Range, opening: Line): FormReport | null {
  if (opening.end === block.start && block.start < text.length) {
    const message = 'The opening fence shares its line with a field.';
    return { ...reportFence(opening, 'opening', `---${lineBreakOf(text)}`), message };
  }
  return opening.text === '---' ? null : reportFence(opening, 'opening', '---');
}

function closingReport(text: string, closing: Line): FormReport | null {
  const end = lineBreakOf(text);
  if (!followsLineBreak(text, closing.start)) {
    const message = 'The closing fence shares its line with a field.';
    return {
      ...reportFence(closing, 'closing', `${end}---`),
      message,
      whenHarmless: STRICTER_HOSTS,
    };
  }
  if (isFence(closing.text)) return null;
  const bodyText = closing.text.replace(/^\s*[-—–.]+\s*/, '');
  return reportFence(closing, 'closing', bodyText ? `---${end}${bodyText}` : '---');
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
    const above = opening
      ? openingReport(text, block, opening)
      : unopenedReport(text, block, closing);
    const below = closing && closingReport(text, closing);
    const isOneHabit = opening?.text.trim() === closing?.text.trim();
    if (above?.fix && below?.fix && isOneHabit) {
      const edits = [...above.fix.edits, ...below.fix.edits];
      const message = `Both fences are written ${code(opening?.text ?? '')}.`;
      yield { ...below, message, fix: fixOf('Write both fences as ---', ...edits), repair: edits };
      return;
    }
    if (above) yield above;
    if (below) yield below;
  },
};
