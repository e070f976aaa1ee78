// Splits a header into the entries that its author meant, so that each fault stays in its own.
import type { Field, Range } from '../field';
import {
  isBlankOrComment,
  isIndented,
  isQuoted,
  type Line,
  lineAround,
  linesIn,
  rangeOf,
  type Span,
} from '../lines';
import { isCommonKey, type KeyLine, keyLineOf } from './key-line';
import { parseYaml } from './parse-yaml';

/** Why an entry's value is not valid YAML. */
export type ValueFault = 'tabs' | 'unindented' | 'unquoted' | 'escape' | 'other';

export interface Entry extends Field {
  /** The key's line and those of its value. */
  lines: [Line, ...Line[]];
  /** All that follows the colon, comments included. */
  source: Span;
  /** Set when the entry comes from a header that is not valid YAML. */
  keyLine: KeyLine | null;
  fault: ValueFault | null;
}

export interface Entries {
  entries: Entry[];
  /** Lines that belong to no entry. */
  strays: Line[];
}

/** Trims only what YAML takes for white space; a no-break space is part of a value. */
function sourceAfter(text: string, from: number, lines: readonly Line[]): Span {
  const isSpace = (offset: number): boolean => ' \t\r\n'.includes(text[offset] ?? '');
  let [start, end] = [from, Math.max(from, lines.at(-1)?.end ?? 0)];
  while (end > start && isSpace(end - 1)) end--;
  while (start < end && isSpace(start)) start++;
  return { text: text.slice(start, end), start, end };
}

function soundEntry(field: Field, lines: Entry['lines'], source: Span): Entry {
  const { key, keyRange, value, valueRange, items, children } = field;
  return {
    key,
    keyRange,
    value,
    valueRange,
    items,
    children,
    lines,
    source,
    keyLine: null,
    fault: null,
  };
}

/** The entry of a field that parsed. */
export function entryOf(text: string, field: Field): Entry {
  const { keyRange, valueRange } = field;
  const first = lineAround(text, keyRange.start);
  const end = Math.max(valueRange.end, keyRange.end);
  const last = end <= first.end ? first : lineAround(text, end);
  const lines: Entry['lines'] =
    last === first ? [first] : [first, ...linesIn(text, { start: first.next, end: last.next })];
  const colon = text.slice(keyRange.end, first.end).indexOf(':');
  const source = sourceAfter(text, keyRange.end + colon + 1, lines);
  return soundEntry(field, lines, source);
}

/** The entry of a field inside `{ … }`, which has no line of its own. */
export function inlineEntryOf(text: string, field: Field): Entry {
  const { start } = field.keyRange;
  const end = Math.max(field.valueRange.end, start);
  const line = { text: text.slice(start, end), start, end, next: end };
  const source = { ...field.valueRange, text: text.slice(field.valueRange.start, end) };
  return soundEntry(field, [line], source);
}

/** False for an entry inside `{ … }` or after a `?`, which cannot be edited line by line. */
export function startsItsLine({ lines: [first], keyRange }: Entry, text: string): boolean {
  const isInline = first.next === first.end && first.end < text.length;
  const isKeyFirst = text.slice(first.start, keyRange.start).trim() === '';
  return !isInline && isKeyFirst && keyRange.end > keyRange.start;
}

interface Group {
  keyLine: KeyLine;
  lines: Entry['lines'];
  /** Its value as written on the key's line. */
  head: string;
  runsOn: boolean;
}

function isBlockMarker(text: string): boolean {
  return /^[|>][+\-\d]{0,2}(\s|$)/.test(text);
}

function startsEntry(keyLine: KeyLine, above: Group | undefined, isInExample: boolean): boolean {
  if (!above) return true;
  const { key } = keyLine;
  if (keyLine.isIndented)
    return isCommonKey(key) && above.head !== '' && !isBlockMarker(above.head);
  if (isCommonKey(key)) return true;
  // A description that runs on often holds a sample dialogue, whose lines look like keys.
  return !isInExample && !(above.runsOn && /^([A-Z]|user$|assistant$)/.test(key));
}

/** Prose and lists get wrapped. A name does not, and a value in quotes is complete. */
function takesMoreText({ keyLine, head }: Group): boolean {
  return !isQuoted(head) && (keyLine.key === 'description' || /[ ,]|^\[/.test(head));
}

function groupLines(lines: Iterable<Line>): { groups: Group[]; strays: Line[] } {
  const groups: Group[] = [];
  const strays: Line[] = [];
  let isInExample = false;
  let isDetached = false;
  for (const line of lines) {
    const above = groups.at(-1);
    const keyLine = keyLineOf(line);
    const isLoose = !isIndented(line) && !isBlankOrComment(line) && !/^(- |[\]}])/.test(line.text);
    if (keyLine && startsEntry(keyLine, above, isInExample)) {
      const head = line.text.slice(keyLine.separator.end - line.start).trim();
      groups.push({ keyLine, lines: [line], head, runsOn: false });
      isDetached = false;
    } else if (
      !above ||
      isDetached ||
      line.text.startsWith('---') ||
      (isLoose && !takesMoreText(above))
    ) {
      if (!isBlankOrComment(line)) strays.push(line);
      isDetached ||= !isBlankOrComment(line);
    } else {
      above.lines.push(line);
      above.runsOn ||= isLoose;
    }
    if (/<\/?example/.test(line.text)) {
      isInExample = line.text.lastIndexOf('<example') > line.text.lastIndexOf('</example');
    }
  }
  return { groups, strays };
}

/** Parses the value alone, with tabs for indentation taken as spaces. Offsets are kept. */
function parseValue(text: string, start: number, end: number): Field | undefined {
  const value = text.slice(start, end).replace(/^\t+/gm, (tabs) => ' '.repeat(tabs.length));
  const prefix = 'key: ';
  const place = (offset: number): number => Math.max(start, start + offset - prefix.length);
  const fields = parseYaml(`${prefix}${value}`, place).root?.children;
  return fields?.length === 1 ? fields[0] : undefined;
}

function faultOf({ head, runsOn }: Group, source: string): ValueFault {
  if (runsOn) return 'unindented';
  if (isQuoted(source) && /^"[^"]*\\/.test(source) && !/[^\\]"./s.test(source)) return 'escape';
  const opensBlock = isBlockMarker(head) && !/^\S+\s+[^#\s]/.test(head);
  const isStructure = head === '' || opensBlock || /^(\[[^\]]*|\{[^}]*)$/.test(head);
  return isStructure ? 'other' : 'unquoted';
}

function intendedText(source: string, fault: ValueFault): string {
  const joined = source
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '')
    .join(' ');
  if (fault === 'unindented' && isBlockMarker(joined)) return joined.replace(/^\S+ ?/, '');
  return isQuoted(joined) && !joined.slice(1, -1).includes(joined[0] ?? '')
    ? joined.slice(1, -1)
    : joined;
}

function entryOfGroup(text: string, group: Group): Entry {
  const { keyLine, lines } = group;
  while (lines.length > 1 && isBlankOrComment(lines.at(-1) as Line)) lines.pop();
  const source = sourceAfter(text, keyLine.separator.end, lines);
  const shared = { key: keyLine.key, keyRange: keyLine.keyRange, lines, source, keyLine };
  const field = parseValue(text, keyLine.separator.end, (lines.at(-1) as Line).end);
  if (field) {
    const hasTabs = lines.slice(1).some((line) => line.text.startsWith('\t'));
    return { ...field, ...shared, fault: hasTabs ? 'tabs' : null };
  }
  const fault = faultOf(group, source.text);
  return { ...shared, value: intendedText(source.text, fault), valueRange: rangeOf(source), fault };
}

/** The entries of a block that is not valid YAML. */
export function salvageEntries(text: string, block: Range): Entries {
  const { groups, strays } = groupLines(linesIn(text, block));
  return { entries: groups.map((group) => entryOfGroup(text, group)), strays };
}

/** From the key to the end of the value. */
export function extentOf(entry: Entry): Range {
  return { start: entry.keyRange.start, end: Math.max(entry.keyRange.end, entry.source.end) };
}
