import type { Range } from './field';

export const BOM = '\uFEFF';

/** A line's range leaves out its line break; `next` is where the following line starts. */
export interface Line extends Range {
  text: string;
  next: number;
}

/** A piece of the source with its place. */
export interface Span extends Range {
  text: string;
}

export function bomLength(text: string): number {
  return text.startsWith(BOM) ? 1 : 0;
}

/** The line that starts at `start`, cut off at `limit`. */
export function lineFrom(text: string, start: number, limit: number = text.length): Line {
  const feed = text.indexOf('\n', start);
  if (feed < 0 || feed >= limit) {
    return { text: text.slice(start, limit), start, end: limit, next: limit };
  }
  const end = feed > start && text[feed - 1] === '\r' ? feed - 1 : feed;
  return { text: text.slice(start, end), start, end, next: feed + 1 };
}

export function lineAround(text: string, offset: number): Line {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  return lineFrom(text, Math.max(start, bomLength(text)));
}

export function followsLineBreak(text: string, offset: number): boolean {
  return /[\r\n]/.test(text[offset - 1] ?? '');
}

export function* linesIn(text: string, range: Range): Generator<Line> {
  for (let start = range.start; start < range.end; ) {
    const line = lineFrom(text, start, range.end);
    yield line;
    start = line.next;
  }
}

export function lineBreakOf(text: string): string {
  return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}

/** Lone carriage returns become line feeds, which keeps every offset. */
export function withoutLoneReturns(text: string): string {
  return text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
}

export function trimmed({ text, start }: Pick<Span, 'text' | 'start'>): Span {
  const inner = text.trim();
  const from = start + (inner === '' ? 0 : text.length - text.trimStart().length);
  return { text: inner, start: from, end: from + inner.length };
}

/** Takes one character off each end. */
export function inside({ text, start, end }: Span): Span {
  return { text: text.slice(1, -1), start: start + 1, end: Math.max(end - 1, start + 1) };
}

export function rangeOf({ start, end }: Range): Range {
  return { start, end };
}

/** Splits a line at its first colon and trims both sides, as hand-written header readers do. */
export function splitAtColon(line: Span): { key: Span; value: Span } | null {
  const colon = line.text.indexOf(':');
  if (colon < 0) return null;
  return {
    key: trimmed({ text: line.text.slice(0, colon), start: line.start }),
    value: trimmed({ text: line.text.slice(colon + 1), start: line.start + colon + 1 }),
  };
}

export function splitAtCommas(span: Span): Span[] {
  let start = span.start;
  return span.text.split(',').map((text) => {
    const piece = trimmed({ text, start });
    start += text.length + 1;
    return piece;
  });
}

export function isQuoted(text: string): boolean {
  return text.length >= 2 && (text[0] === '"' || text[0] === "'") && text.at(-1) === text[0];
}

export function isBracketed(text: string): boolean {
  return text.startsWith('[') && text.endsWith(']');
}

export function isBlankOrComment(line: Span): boolean {
  const text = line.text.trimStart();
  return text === '' || text.startsWith('#');
}

export function isIndented(line: Span): boolean {
  return line.text.startsWith(' ') || line.text.startsWith('\t');
}
