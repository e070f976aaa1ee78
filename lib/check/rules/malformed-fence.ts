import { insert, replace } from '../../formats/edits';
import type { Range } from '../../formats/field';
import { isFence } from '../../formats/frontmatter/fences';
import { closeHeader } from '../../formats/frontmatter/header-edits';
import { followsLineBreak, type Line, lineBreakOf } from '../../formats/lines';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { type FormReport, type Rule, STRICTER_HOSTS } from '../rule';

type Which = 'opening' | 'closing';

type Facts =
  | { fault: 'misspelled'; which: Which | 'both'; written: string }
  | { fault: 'shares-line'; which: Which }
  | { fault: 'missing'; which: 'opening' | 'both' };

function reportFence(fence: Line, which: Which, replacement: string): FormReport<Facts> {
  const hasTrailingSpace = isFence(fence.text);
  const edit = replace(fence, replacement);
  const isOtherLanguage = which === 'opening' && /[a-z]/i.test(fence.text.replace(/ya?ml/i, ''));
  return {
    facts: { fault: 'misspelled', which, written: fence.text },
    fix: isOtherLanguage ? null : fixOf('Write the fence as ---', edit),
    repair: [edit],
    whenHarmless: hasTrailingSpace && fence.next > fence.end ? null : STRICTER_HOSTS,
  };
}

function unopenedReport(text: string, block: Range, closing: Line | null): FormReport<Facts> {
  const openHeader = insert(block.start, `---${lineBreakOf(text)}`);
  if (closing) {
    return {
      facts: { fault: 'missing', which: 'opening' },
      fix: fixOf('Open the header', openHeader),
      whenHarmless: STRICTER_HOSTS,
    };
  }
  return {
    facts: { fault: 'missing', which: 'both' },
    fix: fixOf('Add both fences', openHeader, closeHeader(text, block)),
    whenHarmless: STRICTER_HOSTS,
  };
}

function openingReport(text: string, block: Range, opening: Line): FormReport<Facts> | null {
  if (opening.end === block.start && block.start < text.length) {
    const facts: Facts = { fault: 'shares-line', which: 'opening' };
    return { ...reportFence(opening, 'opening', `---${lineBreakOf(text)}`), facts };
  }
  return opening.text === '---' ? null : reportFence(opening, 'opening', '---');
}

function closingReport(text: string, closing: Line): FormReport<Facts> | null {
  const end = lineBreakOf(text);
  if (!followsLineBreak(text, closing.start)) {
    return {
      ...reportFence(closing, 'closing', `${end}---`),
      facts: { fault: 'shares-line', which: 'closing' },
      whenHarmless: STRICTER_HOSTS,
    };
  }
  if (isFence(closing.text)) return null;
  const bodyText = closing.text.replace(/^\s*[-—–.]+\s*/, '');
  return reportFence(closing, 'closing', bodyText ? `---${end}${bodyText}` : '---');
}

function describe(facts: Facts): string {
  const { which } = facts;
  if (facts.fault === 'missing') {
    return `The fields have no ${which === 'both' ? '`---` line above or below' : 'opening `---` line above'} them.`;
  }
  if (facts.fault === 'shares-line') return `The ${which} fence shares its line with a field.`;
  if (which === 'both') return `Both fences are written ${code(facts.written)}.`;
  return isFence(facts.written)
    ? `The ${which} fence has a space after its hyphens.`
    : `The ${which} fence is written ${code(facts.written)}.`;
}

function remedyFor({ fault, which }: Facts): string {
  if (fault !== 'missing') return 'Write a line that is only `---`, and the fields as YAML.';
  return which === 'both'
    ? 'Put them between two lines that are only `---`.'
    : 'Add a first line that is only `---`.';
}

export const malformedFence: Rule<Facts> = {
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
      const facts: Facts = { fault: 'misspelled', which: 'both', written: opening?.text ?? '' };
      yield { ...below, facts, fix: fixOf('Write both fences as ---', ...edits), repair: edits };
      return;
    }
    if (above) yield above;
    if (below) yield below;
  },

  word: (facts) => ({ message: describe(facts), remedy: remedyFor(facts) }),
};
