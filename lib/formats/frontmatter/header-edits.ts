// Edits to the lines of a YAML header.
import { insert, replace } from '../edits';
import type { Range } from '../field';
import type { TextEdit } from '../format';
import { followsLineBreak, type Line, lineBreakOf } from '../lines';
import type { Entry } from './entries';

function lastLineOf({ lines }: Entry): Line {
  return lines.at(-1) ?? lines[0];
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

/** Adds a closing fence below the fields in `block`. */
export function closeHeader(text: string, block: Range): TextEdit {
  const end = lineBreakOf(text);
  const startsLine = followsLineBreak(text, block.end);
  return insert(block.end, `${startsLine ? '' : end}---${end}`);
}
