import type { Range } from '../formats/field';
import type { Cursor } from '../formats/format';
import { lineAround } from '../formats/lines';
import { type FieldSpec, specFor } from '../model/field-spec';
import type { Host } from '../model/host';
import { explainField } from './hover';
import { knownValues, listsTools } from './values';
import { asDeclared, specOfValue, type Vocabulary } from './vocabulary';

export interface Completion {
  of: 'key' | 'value';
  label: string;
  /** What takes the place of `range`. */
  text: string;
  range: Range;
  detail: string;
  /** Markdown. */
  explanation?: string;
}

function quotedFor({ needsQuotes }: Cursor, word: string): string {
  return needsQuotes && word !== 'true' && word !== 'false' ? `"${word}"` : word;
}

function completeKeys(vocabulary: Vocabulary, cursor: Cursor & { on: 'key' }): Completion[] {
  const { specs } = vocabulary;
  const parent = asDeclared(vocabulary, cursor.parent);
  const used = new Set(cursor.keysInUse.map((key) => specFor(specs, asDeclared(vocabulary, key))));
  const unused = specs.filter((spec) => !used.has(spec) && spec.key.startsWith(parent));
  return unused.flatMap((spec) => {
    const label = spec.key.slice(parent.length);
    const [key = '', nested] = label.split('.');
    const hasOwnSpec = nested !== undefined && specFor(specs, parent + key) !== undefined;
    if (key === '*' || hasOwnSpec) return [];
    if (nested && (cursor.separator === '' || cursor.keysInUse.includes(key))) return [];
    const text = nested ? `${key}:\n  ${nested}: ` : quotedFor(cursor, key) + cursor.separator;
    const detail = spec.required ? 'required' : '';
    return { of: 'key', label, text, range: cursor.word, detail, explanation: explainField(spec) };
  });
}

function completeValues(
  host: Host,
  spec: FieldSpec,
  cursor: Cursor & { on: 'value' },
  text: string,
  offset: number,
): Completion[] {
  const { word } = cursor;
  const typed = text.slice(word.start, word.end);
  const listed = new Set(listsTools(spec) ? cursor.value.match(/[\w.-]+/g) : []);
  // YAML needs a space after a key's colon, and after a list's dash.
  const dash = text.slice(word.start, offset) === '-' ? '-' : '';
  const space = dash || text[word.start - 1] === ':' ? ' ' : '';
  const range = { start: word.start + dash.length, end: word.end };
  return knownValues(host, spec)
    .filter((value) => value.text === typed || !listed.has(value.text))
    .map((value) => ({
      of: 'value',
      label: value.text,
      text: space + quotedFor(cursor, value.text),
      range,
      detail: value.meaning,
    }));
}

/** The keys or values that this host accepts at `offset`, in the order in which it declares them. */
export function completionsAt(vocabulary: Vocabulary, text: string, offset: number): Completion[] {
  const cursor = vocabulary.format.locate(text, offset);
  if (!cursor) return [];
  if (cursor.on === 'key') return completeKeys(vocabulary, cursor);
  const spec = specOfValue(vocabulary, cursor.key);
  // Inside a rule's parentheses comes a pattern, and no tool.
  const isInPattern = /\([^)"]*$/.test(text.slice(lineAround(text, offset).start, offset));
  return spec && !isInPattern ? completeValues(vocabulary.host, spec, cursor, text, offset) : [];
}
