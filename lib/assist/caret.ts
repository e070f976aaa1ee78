import type { Range } from '../frontmatter/field';
import { entriesOf, headerLines } from './header-lines';

/** Where the caret is in a header. */
export type Caret =
  /** `parent` is `name.` inside a nested map, and otherwise empty. */
  | { on: 'key'; parent: string; word: Range; hasColon: boolean; keysInUse: string[] }
  /** `value` is the text of the whole value, over all its lines. */
  | { on: 'value'; key: string; word: Range; value: string };

const KEY_BEING_TYPED = /^[ \t]*(\w[\w.-]*)?$/;
const WORD_CHARACTER = /[^\s,"'[\]()]/;

function wordAt(text: string, offset: number, within: Range): Range {
  const word = { start: offset, end: offset };
  while (word.start > within.start && WORD_CHARACTER.test(text.charAt(word.start - 1)))
    word.start--;
  while (word.end < within.end && WORD_CHARACTER.test(text.charAt(word.end))) word.end++;
  return word;
}

/** Null outside the header. */
export function caretAt(text: string, offset: number): Caret | null {
  const lines = headerLines(text);
  const line = lines.find(({ start, end }) => start <= offset && offset <= end);
  if (!line || line.text.trimStart().startsWith('#')) return null;
  const entries = entriesOf(lines);

  if (KEY_BEING_TYPED.test(text.slice(line.start, offset))) {
    const others = entries.filter(
      ({ value }) => value.start < line.start || value.start > line.end,
    );
    const above = others.findLast(({ value }) => value.start < line.start);
    const colon = line.text.indexOf(':');
    return {
      on: 'key',
      parent: /^[ \t]/.test(line.text) ? `${above?.key.split('.')[0]}.` : '',
      word: wordAt(text, offset, {
        start: line.start,
        end: colon < 0 ? line.end : line.start + colon,
      }),
      hasColon: colon >= 0,
      keysInUse: others.map(({ key }) => key),
    };
  }

  const entry = entries.findLast(({ value }) => value.start <= offset && offset <= value.end);
  if (!entry) return null;
  const value = text.slice(entry.value.start, entry.value.end);
  return { on: 'value', key: entry.key, word: wordAt(text, offset, entry.value), value };
}
