import { insert, replace } from '../../formats/edits';
import { deleteLine } from '../../formats/frontmatter/header-edits';
import { isCodeFence } from '../../formats/frontmatter/intended-fences';
import { bomLength, type Line, lineBreakOf, linesIn } from '../../formats/lines';
import type { Fix } from '../finding';
import { fixOf } from '../finding';
import type { FileContext } from '../inspect/context';
import { type Rule, STRICTER_HOSTS } from '../rule';

interface Facts {
  before: keyof typeof BEFORE;
}

function filledLines(text: string, start: number, end: number): Line[] {
  return [...linesIn(text, { start, end })].filter((line) => line.text.trim() !== '');
}

const BEFORE = { blank: 'A blank line', codeFence: 'A code fence', text: 'Other text' };

function removalOf(
  { text, outline }: FileContext,
  headerStart: number,
): [before: Facts['before'], fix: Fix] {
  const range = { start: bomLength(text), end: headerStart };
  const removal = replace(range, '');
  const [first, second] = filledLines(text, range.start, range.end);
  if (!first) return ['blank', fixOf('Delete the blank lines above the fence', removal)];
  if (isCodeFence(first) && !second) {
    const body = filledLines(text, outline.bodyStart, text.length);
    const closers = [body[0], body.at(-1)].flatMap((line) =>
      line?.text.trim() === '```' ? line : [],
    );
    const edits = [removal, ...closers.slice(0, 1).map(deleteLine)];
    return ['codeFence', fixOf('Take the file out of its code fence', ...edits)];
  }
  const lineBreak = outline.closing?.next === outline.closing?.end ? lineBreakOf(text) : '';
  const moved = insert(outline.bodyStart, `${lineBreak}${text.slice(first.start, headerStart)}`);
  return ['text', fixOf('Move it below the header', removal, moved)];
}

export const textBeforeFence: Rule<Facts> = {
  id: 'text-before-fence',
  title: 'Something comes before the opening fence',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'Frontmatter counts only when `---` is the first line. After a blank line, a banner or ' +
    'the code fence that a chat answer was wrapped in, the header is ordinary text, allowlist ' +
    'included.',
  example: (sample) => sample.broken('agent', /^/, '<!-- Owned by the platform team -->\n'),

  *checkForm(file) {
    const { opening, block } = file.outline;
    const headerStart = opening?.start ?? block?.start ?? 0;
    if (headerStart <= bomLength(file.text)) return;
    const [before, fix] = removalOf(file, headerStart);
    yield {
      facts: { before },
      fix,
      whenHarmless: STRICTER_HOSTS,
    };
  },

  word: ({ before }) => ({
    message: `${BEFORE[before]} comes before the opening \`---\`.`,
    remedy: 'Make `---` the very first line.',
  }),
};
