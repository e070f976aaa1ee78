import matter from 'gray-matter';
import type { Range } from '../field';
import { bomLength, type Line, lineFrom, linesIn } from '../lines';

/** The text between two fences, and where the body starts. */
export interface Block extends Range {
  bodyStart: number;
}

function refuse(): never {
  throw new Error('Frontmatter is never evaluated.');
}

// gray-matter would `eval` a `---js` header. Here it only splits, and parses nothing.
const SPLIT_ONLY = { engines: { yaml: () => ({}), javascript: refuse, json: refuse } };

export function isFence(line: string): boolean {
  return /^---[ \t]*$/.test(line);
}

/** The first line at or after the line start `from` that is only `---`. */
export function nextFence(text: string, from: number): Line | null {
  const fence = /(?<=\n|^\uFEFF?)---[ \t]*(?=\r?\n|\r?$)/g;
  fence.lastIndex = from;
  const found = fence.exec(text);
  return found && lineFrom(text, found.index);
}

/** A block that opens on line 1 and closes at the next line that is only `---`. */
export function blockBetweenFences(text: string): Block | null {
  const opening = lineFrom(text, bomLength(text));
  const closing = isFence(opening.text) ? nextFence(text, opening.next) : null;
  return closing && { start: opening.next, end: closing.start, bodyStart: closing.next };
}

/**
 * A block from `start` to the first line that merely begins with `---`, the rest of which is body.
 * The line feed before that line must lie at or after `searchFrom`.
 */
export function blockUntilDashes(text: string, start: number, searchFrom: number): Block | null {
  const rest = text.slice(searchFrom, nextFence(text, searchFrom + 1)?.end);
  // gray-matter takes quadratic time over a run of blank lines, so it sees dots in their place.
  const source = `---\n.${rest.replace(/\s(?=\s)/g, '.')}`;
  const length = matter(source, SPLIT_ONLY).matter.length - '\n.'.length;
  if (length >= rest.length) return null;
  const end = searchFrom + length + 1;
  return { start, end, bodyStart: end + '---'.length };
}

/** A block from a fence at `start` to the next one, for a host with its own idea of a fence. */
export function blockBetween(text: string, start: number, fence: RegExp): Block | null {
  const opening = lineFrom(text, start);
  if (!fence.test(opening.text)) return null;
  for (const line of linesIn(text, { start: opening.next, end: text.length })) {
    if (fence.test(line.text))
      return { start: opening.next, end: line.start, bodyStart: line.next };
  }
  return null;
}
