import type { Range } from '../formats/field';
import { bomLength } from '../formats/lines';
import type { Finding } from './finding';

type Place = Pick<Finding, 'range' | 'line' | 'column' | 'endLine' | 'endColumn'>;

function firstLineOf(text: string): Range {
  const end = text.search(/[\r\n]|$/);
  return { start: Math.min(bomLength(text), end), end };
}

/** Turns ranges into lines and columns. It reads the text once, and only as far as it is asked. */
export function placerFor(text: string): (range: Range | undefined) => Place {
  const starts = [bomLength(text)];
  const lineBreak = /\r\n?|\n/g;
  let isExhausted = false;

  function position(offset: number): [line: number, column: number] {
    while (!isExhausted && (starts.at(-1) ?? 0) <= offset) {
      if (lineBreak.test(text)) starts.push(lineBreak.lastIndex);
      else isExhausted = true;
    }
    const index = Math.max(
      0,
      starts.findLastIndex((start) => start <= offset),
    );
    return [index + 1, Math.max(0, offset - (starts[index] ?? 0)) + 1];
  }

  return ({ start, end } = firstLineOf(text)) => {
    const [line, column] = position(start);
    const [endLine, endColumn] = position(end);
    return { range: { start, end }, line, column, endLine, endColumn };
  };
}
