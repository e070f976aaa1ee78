// Finds the header that an author meant to write, where a host may see none.
import type { TextFile } from '../../workspace/files';
import type { Range } from '../field';
import { bomLength, isBlankOrComment, isIndented, type Line, linesIn } from '../lines';
import { nextFence } from './fences';
import { keyLineOf, startsCommonField } from './key-line';
import { parseBlock } from './yaml-header';

export interface IntendedFences {
  /** Each is null where the author left it out, and may be malformed where not. */
  opening: Line | null;
  closing: Line | null;
  block: Range;
}

/** How far down a header may start, and how soon it must show a key, to be taken for one. */
const LINES_SEARCHED = 40;
const OPENING = /^[\s\p{Cf}]*([-—–]{2,}|[—–])[\s\p{Cf}]*(\w+\s*)?$/u;
const CLOSING = /^(---|\s*([-—–]{2,}|[—–]|\.\.\.)\s*$)/;

export function isCodeFence({ text }: Line): boolean {
  return text.startsWith('```');
}

function firstLines(text: string, start: number): Line[] {
  const lines: Line[] = [];
  for (const line of linesIn(text, { start, end: text.length })) {
    if (lines.push(line) === LINES_SEARCHED) break;
  }
  return lines;
}

function opensFields(text: string, opening: Line): boolean {
  const lines = firstLines(text, opening.next).filter((line) => !isBlankOrComment(line));
  const end = lines.findIndex((line) => CLOSING.test(line.text));
  const block = end < 0 ? lines : lines.slice(0, end);
  return block[0] !== undefined && keyLineOf(block[0]) !== null && block.some(startsCommonField);
}

function findStart(text: string): { opening: Line | null; start: number } | null {
  let isFirst = true;
  let searched = 0;
  for (const line of linesIn(text, { start: bomLength(text), end: text.length })) {
    if (line.text.trim() === '') continue;
    if (OPENING.test(line.text)) {
      return isFirst || opensFields(text, line) ? { opening: line, start: line.next } : null;
    }
    if (isFirst && /^--- ?[a-z]+:/.test(line.text)) {
      const end = line.start + line.text.search(/[a-z]/);
      const opening = { ...line, text: text.slice(line.start, end), end, next: end };
      return { opening, start: end };
    }
    // With no fence above it, `name = …` is code or prose.
    if (isFirst && startsCommonField(line) && !/^\S+\s*=/.test(line.text))
      return { opening: null, start: line.start };
    // A header inside a later code block is an example.
    if ((!isFirst && isCodeFence(line)) || ++searched === LINES_SEARCHED) return null;
    isFirst = false;
  }
  return null;
}

function isProse(line: Line): boolean {
  const isYaml = isIndented(line) || /^(- |[\]}])/.test(line.text) || keyLineOf(line) !== null;
  return !isYaml && !isBlankOrComment(line);
}

function isHeading({ text }: Line): boolean {
  return /^#{1,6} /.test(text);
}

/** The index of the line at which the fields give way to a botched fence or to the body. */
function findEarlyEnd(lines: readonly Line[], hasLaterFence: boolean): number {
  // Ending above a field could cut off a restriction. With no fence, plain body text sets a bound.
  const bound = hasLaterFence
    ? -1
    : lines.findIndex((line) => isCodeFence(line) || CLOSING.test(line.text));
  const lastField = (bound < 0 ? lines : lines.slice(0, bound)).findLastIndex(startsCommonField);
  const tail = lines.slice(lastField + 1);
  // Paragraphs under a description, with a real fence below them, are the description running on.
  const runsOn =
    hasLaterFence &&
    lines[lastField]?.text.startsWith('description') === true &&
    (!tail.some(isHeading) || tail.some(({ text }) => text.includes('<example')));
  return lines.findIndex((line, index) => {
    if (index <= lastField) return false;
    if (CLOSING.test(line.text)) return !isIndented(line) || line.text.length < 8;
    const followsBlank = lines[index - 1]?.text.trim() === '';
    if (runsOn || (hasLaterFence && !followsBlank)) return false;
    return isProse(line);
  });
}

/** A closing fence that has lost the line break before it. */
function fenceAtEndOf({ text, start, end, next }: Line): Line | null {
  const column = text.search(/(?<=[^-])---$/);
  return column < 0 ? null : { text: '---', start: start + column, end, next };
}

export function intendedFences(file: TextFile): IntendedFences | null {
  const { text } = file;
  const found = findStart(text);
  if (!found) return null;
  const { opening, start } = found;
  const fence = nextFence(text, start);
  const widest = { start, end: fence?.start ?? text.length };
  const closed = { opening, closing: fence, block: widest };
  if (fence && parseBlock(file, widest).fault?.kind !== 'syntax') return closed;

  const lines = [...linesIn(text, widest)];
  const end = findEarlyEnd(lines, fence !== null);
  const last = lines[end];
  if (last && CLOSING.test(last.text)) {
    return { opening, closing: last, block: { start, end: last.start } };
  }
  if (fence && !last) return closed;
  const fields = (last ? lines.slice(0, end) : lines).findLast((line) => !isBlankOrComment(line));
  const closing = fields ? fenceAtEndOf(fields) : null;
  return { opening, closing, block: { start, end: closing?.start ?? fields?.next ?? start } };
}
