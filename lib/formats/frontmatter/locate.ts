// Finds the cursor in a header by its lines, because one that is being typed is rarely valid YAML.

import type { Range } from '../field';
import { type Cursor, wordAt } from '../format';
import { isBlankOrComment, type Line, lineAround, linesIn } from '../lines';
import { isFence, nextFence } from './fences';
import { keyLineOf } from './key-line';

const KEY_BEING_TYPED = /^[ \t]*(\w[\w.-]*)?$/;

function headerLines(text: string): Line[] {
  const opening = lineAround(text, Math.max(text.search(/\S/), 0));
  if (!isFence(opening.text)) return [];
  const end = nextFence(text, opening.next)?.start;
  // An unclosed header runs to the end, where there may be an empty last line.
  return [...linesIn(`${text}\n`, { start: opening.next, end: end ?? text.length + 1 })];
}

/** Each key, with the range from after its colon to the end of its last line. */
function valuesIn(lines: readonly Line[]): (Range & { key: string })[] {
  const values: (Range & { key: string })[] = [];
  let parent = '';
  for (const line of lines) {
    const keyLine = keyLineOf(line);
    const last = values.at(-1);
    if (keyLine) {
      const { key, isIndented, separator } = keyLine;
      values.push({
        key: `${isIndented ? parent : ''}${key}`,
        start: separator.end,
        end: line.end,
      });
      if (!isIndented) parent = `${key}.`;
    } else if (last && !isBlankOrComment(line)) {
      last.end = line.end;
    }
  }
  return values;
}

export function locate(text: string, offset: number): Cursor | null {
  const lines = headerLines(text);
  const line = lines.find(({ start, end }) => start <= offset && offset <= end);
  if (!line || line.text.trimStart().startsWith('#')) return null;
  const values = valuesIn(lines);

  if (KEY_BEING_TYPED.test(text.slice(line.start, offset))) {
    const others = values.filter(({ start }) => start < line.start || start > line.end);
    const above = others.findLast(({ start }) => start < line.start);
    const colon = line.text.indexOf(':');
    const end = colon < 0 ? line.end : line.start + colon;
    return {
      on: 'key',
      parent: /^[ \t]/.test(line.text) ? `${above?.key.split('.')[0]}.` : '',
      word: wordAt(text, offset, { start: line.start, end }),
      needsQuotes: false,
      separator: colon < 0 ? ': ' : '',
      keysInUse: others.map(({ key }) => key),
    };
  }

  const found = values.findLast(({ start, end }) => start <= offset && offset <= end);
  if (!found) return null;
  const [word, value] = [wordAt(text, offset, found), text.slice(found.start, found.end)];
  return { on: 'value', key: found.key, word, needsQuotes: false, value };
}
