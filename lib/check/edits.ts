import type { Entry } from '../frontmatter/entries';
import type { Range } from '../frontmatter/field';
import { followsLineBreak, type Line, lineBreakOf, rangeOf } from '../frontmatter/lines';
import type { Fix, TextEdit } from './finding';

export function replace(range: Range, text: string): TextEdit {
  return { range: rangeOf(range), text };
}

export function insert(offset: number, text: string): TextEdit {
  return { range: { start: offset, end: offset }, text };
}

export function fixOf(title: string, ...edits: TextEdit[]): Fix {
  return { title, edits };
}

function lastLineOf({ lines }: Entry): Line {
  return lines.at(-1) ?? lines[0];
}

/** From the key to the end of the value. */
export function extentOf(entry: Entry): Range {
  return { start: entry.keyRange.start, end: Math.max(entry.keyRange.end, entry.source.end) };
}

export function deleteLine({ start, next }: Line): TextEdit {
  return replace({ start, end: next }, '');
}

export function deleteEntry(entry: Entry): TextEdit {
  return replace({ start: entry.lines[0].start, end: lastLineOf(entry).next }, '');
}

function indentOf({ lines: [first], keyRange, keyLine }: Entry): string {
  return keyLine ? '' : ' '.repeat(Math.max(0, keyRange.start - first.start));
}

export function insertBelow(text: string, entry: Entry, line: string): TextEdit {
  return insert(lastLineOf(entry).end, `${lineBreakOf(text)}${indentOf(entry)}${line}`);
}

export function insertAbove(text: string, entry: Entry, lines: readonly string[]): TextEdit {
  const end = lineBreakOf(text);
  return insert(
    entry.lines[0].start,
    lines.map((line) => `${indentOf(entry)}${line}${end}`).join(''),
  );
}

/** Puts `value` on the key's line, in place of everything after the colon. */
export function setValue(text: string, entry: Entry, value: string): TextEdit {
  const { source, keyRange, lines } = entry;
  if (source.text !== '' && source.start <= lines[0].end) return replace(source, value);
  const afterColon = entry.keyLine?.separator.end ?? text.indexOf(':', keyRange.end) + 1;
  return replace({ start: afterColon, end: Math.max(afterColon, source.end) }, ` ${value}`);
}

export function overlap(edits: readonly TextEdit[], others: readonly TextEdit[]): boolean {
  return edits.some(({ range: left }) =>
    others.some(({ range: right }) => left.start < right.end && right.start < left.end),
  );
}

/** The groups that can all be applied at once. Of two that overlap, the earlier stays. */
export function compatible<Group>(
  groups: readonly Group[],
  editsOf: (group: Group) => readonly TextEdit[],
): Group[] {
  const taken: TextEdit[] = [];
  return groups.filter((group) => {
    const edits = editsOf(group);
    if (overlap(edits, taken)) return false;
    for (const edit of edits) taken.push(edit);
    return true;
  });
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const ordered = edits.toSorted(
    (a, b) => a.range.start - b.range.start || a.range.end - b.range.end,
  );
  let result = '';
  let position = 0;
  for (const { range, text: replacement } of ordered) {
    result += text.slice(position, range.start) + replacement;
    position = range.end;
  }
  return result + text.slice(position);
}

/** Adds a closing fence below the fields in `block`. */
export function closeHeader(text: string, block: Range): TextEdit {
  const end = lineBreakOf(text);
  const startsLine = followsLineBreak(text, block.end);
  return insert(block.end, `${startsLine ? '' : end}---${end}`);
}
