import type { Range } from '../formats/field';
import type { Cursor, Format } from '../formats/format';
import type { Kind } from '../model/declaration';
import { type FieldSpec, specFor } from '../model/field-spec';
import type { Host } from '../model/host';
import { explainField } from './hover';
import { knownValues, listsTools } from './values';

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

function completeKeys(specs: readonly FieldSpec[], cursor: Cursor & { on: 'key' }): Completion[] {
  const used = new Set(cursor.keysInUse.map((key) => specFor(specs, key)));
  const unused = specs.filter((spec) => !used.has(spec) && spec.key.startsWith(cursor.parent));
  return unused.flatMap((spec) => {
    const label = spec.key.slice(cursor.parent.length);
    const [key = '', nested] = label.split('.');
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
export function completionsAt(
  host: Host,
  kind: Kind,
  text: string,
  offset: number,
  format: Format = host.formats[0],
): Completion[] {
  const cursor = format.locate(text, offset);
  if (!cursor) return [];
  if (cursor.on === 'key') return completeKeys(host.fields[kind], cursor);
  const spec = specFor(host.fields[kind], cursor.key);
  return spec ? completeValues(host, spec, cursor, text, offset) : [];
}
