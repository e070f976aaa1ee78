import { diff3Merge, diffIndices } from 'node-diff3';
import { type FileContent, textFile } from '../files';
import { isSameContent } from '../version';

/** Each line keeps its ending. A byte order mark stands alone, so that it stays first. */
function linesOf(text: string): string[] {
  return text.match(/^\uFEFF|[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

/** `lines` take the place of those from `start` up to `end`. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

function hunksBetween(before: string[], after: string[]): Hunk[] {
  return diffIndices(before, after).map(({ buffer1: [start, length], buffer2Content }) => ({
    start,
    end: start + length,
    lines: buffer2Content,
  }));
}

/** A hunk that keeps the number of lines counts as a change to each of them. */
function lineByLine(hunk: Hunk): Hunk[] {
  const { start, end, lines } = hunk;
  if (lines.length !== end - start) return [hunk];
  return lines.map((line, at) => ({ start: start + at, end: start + at + 1, lines: [line] }));
}

/** diff3 also calls changes to neighbouring lines a conflict, and a header's keys are neighbours. */
function mergeNeighbours(base: string[], mine: string[], theirs: string[]): string[] | null {
  const hunks = [...hunksBetween(base, mine), ...hunksBetween(base, theirs)]
    .flatMap(lineByLine)
    .sort((left, right) => left.start - right.start || left.end - right.end);
  const parts: string[][] = [];
  let previous: Hunk | undefined;
  for (const hunk of hunks) {
    if (JSON.stringify(hunk) === JSON.stringify(previous)) continue;
    const overlaps = previous && (hunk.start < previous.end || hunk.end === previous.start);
    if (overlaps) return null;
    parts.push(base.slice(previous?.end, hunk.start), hunk.lines);
    previous = hunk;
  }
  return [...parts, base.slice(previous?.end)].flat();
}

/** `base` with both sides' changes, byte for byte; null when both changed one line or one gap. */
export function mergeTexts(base: string, mine: string, theirs: string): string | null {
  const parts = diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs)).map(({ ok, conflict }) =>
    conflict ? mergeNeighbours(conflict.o, conflict.a, conflict.b) : ok,
  );
  if (parts.includes(null)) return null;
  const lines = parts.flat();
  const merged = lines.join('');
  // A last line that has no ending would run into a line that the other side put after it.
  return linesOf(merged).length === lines.length ? merged : null;
}

/** The same for files, where null is no file; undefined when the two sides clash. */
export function mergeFiles(
  base: FileContent | null,
  mine: FileContent | null,
  theirs: FileContent | null,
): FileContent | null | undefined {
  if (isSameContent(mine, base)) return theirs;
  if (base?.type !== 'text' || mine?.type !== 'text' || theirs?.type !== 'text') return undefined;
  const merged = mergeTexts(base.text, mine.text, theirs.text);
  return merged === null ? undefined : textFile(merged);
}

/** Where a place in `before` is in `after`. In a line that changed, it goes to the change's start. */
export function offsetAfter(before: string, after: string, offset: number): number {
  const lines = linesOf(before);
  let shift = 0;
  let passed = { line: 0, offset: 0 };
  for (const hunk of hunksBetween(lines, linesOf(after))) {
    const start = passed.offset + lines.slice(passed.line, hunk.start).join('').length;
    const end = start + lines.slice(hunk.start, hunk.end).join('').length;
    if (offset < end) return Math.min(offset, start) + shift;
    shift += hunk.lines.join('').length - (end - start);
    passed = { line: hunk.end, offset: end };
  }
  return offset + shift;
}
