import type { TextFile } from '../workspace/files';
import type { Range } from './field';
import type { Entry } from './frontmatter/entries';
import type { ListStyle } from './frontmatter/write';
import type { Outline } from './outline';

export interface TextEdit {
  range: Range;
  text: string;
}

export type Value = string | number | boolean | readonly string[] | ValueMap;

export interface ValueMap {
  readonly [key: string]: Value;
}

/** A key, which is `parent.child` for a nested one, and its value as printed. */
export type PrintedField = readonly [key: string, source: string];

export function isList(value: Value): value is readonly string[] {
  return Array.isArray(value);
}

interface Word {
  /** The word under the cursor, which a completion replaces. */
  word: Range;
  /** Set when a word that is text must be put in quotes here. */
  needsQuotes: boolean;
}

export type Cursor =
  /** `parent` is `name.` inside a nested map. `separator` is what must still follow the key. */
  | (Word & { on: 'key'; parent: string; separator: string; keysInUse: string[] })
  /** `value` is the text of the whole value, over all its lines. */
  | (Word & { on: 'value'; key: string; value: string });

/** A way to write fields in a file. Rules, fixes and completion know a file only through this. */
export interface Format {
  name: string;
  extensions: readonly string[];
  /** The fields as their author meant them, each with its ranges. It never throws. */
  parse(file: TextFile): Outline;
  /** Works on half-typed text. Null outside the fields. */
  locate(text: string, offset: number): Cursor | null;
  /** `listStyle` counts where a list can be written in several ways. */
  print(value: Value, listStyle?: ListStyle): string;
  printKey(key: string): string;
  /** A whole file. Only frontmatter has a place for `body`. */
  printFile(fields: readonly PrintedField[], body: string): string;
  /** `source` is a printed value. */
  set(text: string, entry: Entry, source: string): TextEdit;
  /** Adds a top-level field: below `after`, or else first. */
  add(text: string, outline: Outline, key: string, source: string, after?: Entry): TextEdit;
  remove(text: string, entry: Entry): TextEdit;
}

const WORD_CHARACTER = /[^\s,"'[\](){}]/;

export function wordAt(text: string, offset: number, within: Range): Range {
  const word = { start: offset, end: offset };
  while (word.start > within.start && WORD_CHARACTER.test(text.charAt(word.start - 1)))
    word.start--;
  while (word.end < within.end && WORD_CHARACTER.test(text.charAt(word.end))) word.end++;
  return word;
}
