/**
 * Editors show a file without its byte order mark and with `\n` for every line ending. This maps
 * between that shown text and the saved text, so that an edit changes no byte but its own.
 */

import type { Range } from '../formats/field';
import type { TextEdit } from '../formats/format';
import { BOM } from '../formats/lines';

export const LINE_ENDINGS = { LF: '\n', CRLF: '\r\n', CR: '\r' } as const;
export type LineEnding = keyof typeof LINE_ENDINGS;

const LINE_BREAK = /\r\n|\r|\n/g;

export function hasBom(saved: string): boolean {
  return saved.startsWith(BOM);
}

export function withBom(saved: string, isWanted: boolean): string {
  return (isWanted ? BOM : '') + saved.replace(/^\uFEFF+/, '');
}

/** Each kind of line ending in the text; none for a single line. */
export function lineEndingsOf(saved: string): LineEnding[] {
  const found = new Set<string>(saved.match(LINE_BREAK));
  return (Object.keys(LINE_ENDINGS) as LineEnding[]).filter((name) =>
    found.has(LINE_ENDINGS[name]),
  );
}

export function withLineEnding(text: string, ending: LineEnding): string {
  return text.replace(LINE_BREAK, LINE_ENDINGS[ending]);
}

export function shownText(saved: string): string {
  return saved.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

export function shownRange(saved: string, { start, end }: Range): Range {
  return {
    start: shownText(saved.slice(0, start)).length,
    end: shownText(saved.slice(0, end)).length,
  };
}

function savedOffset(saved: string, shownOffset: number): number {
  let offset = shownOffset + saved.search(/[^\uFEFF]|$/);
  for (let at = saved.indexOf('\r\n'); at >= 0 && at < offset; at = saved.indexOf('\r\n', at + 2)) {
    offset++;
  }
  return offset;
}

/** The ending of the line at `offset`, or else the file's first. */
function lineBreakNear(saved: string, offset: number): string {
  return (/\r\n?|\n/.exec(saved.slice(offset)) ?? /\r\n?|\n/.exec(saved))?.[0] ?? '\n';
}

/** Applies edits that were made to the shown text. New lines end as the line that they split. */
export function withShownEdits(saved: string, edits: readonly TextEdit[]): string {
  let edited = saved;
  for (const { range, text } of edits.toSorted(
    (left, right) => right.range.start - left.range.start,
  )) {
    const start = savedOffset(saved, range.start);
    const inserted = text.replace(LINE_BREAK, lineBreakNear(saved, start));
    edited = join(
      join(edited.slice(0, start), inserted),
      edited.slice(savedOffset(saved, range.end)),
    );
  }
  return edited;
}

/** A lone CR that meets an LF would fuse with it, and two line breaks would become one. */
function join(before: string, after: string): string {
  return before.endsWith('\r') && after.startsWith('\n') ? `${before}\n${after}` : before + after;
}

/** The one edit that turns `before` into `after`. `caret`, where it ends, settles a run of repeats. */
export function editBetween(before: string, after: string, caret = 0): TextEdit {
  const shortest = Math.min(before.length, after.length);
  let tail = 0;
  const longestTail = Math.min(shortest, after.length - caret);
  while (tail < longestTail && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  let start = 0;
  while (start < shortest - tail && before[start] === after[start]) start++;
  return {
    range: { start, end: before.length - tail },
    text: after.slice(start, after.length - tail),
  };
}

/** Counted from 1, in shown text. */
export function lineAndColumn(shown: string, offset: number): { line: number; column: number } {
  const lines = shown.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
