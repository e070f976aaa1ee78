import type { Range } from '../frontmatter/field';
import { type FieldSpec, specFor } from '../hosts/field-spec';
import type { Host } from '../hosts/host';
import type { Kind } from '../hosts/reading';
import { type Caret, caretAt } from './caret';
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

function completeKeys(specs: readonly FieldSpec[], caret: Caret & { on: 'key' }): Completion[] {
  const used = new Set(caret.keysInUse.map((key) => specFor(specs, key)));
  const unused = specs.filter((spec) => !used.has(spec) && spec.key.startsWith(caret.parent));
  return unused.flatMap((spec) => {
    const label = spec.key.slice(caret.parent.length);
    const [key = '', nested] = label.split('.');
    if (nested && (caret.hasColon || caret.keysInUse.includes(key))) return [];
    const text = nested ? `${key}:\n  ${nested}: ` : `${key}${caret.hasColon ? '' : ': '}`;
    const detail = spec.required ? 'required' : '';
    return { of: 'key', label, text, range: caret.word, detail, explanation: explainField(spec) };
  });
}

function completeValues(
  host: Host,
  spec: FieldSpec,
  caret: Caret & { on: 'value' },
  text: string,
  offset: number,
): Completion[] {
  const { word } = caret;
  const typed = text.slice(word.start, word.end);
  const listed = new Set(listsTools(spec) ? caret.value.match(/[\w.-]+/g) : []);
  // YAML needs a space after a key's colon, and after a list's dash.
  const dash = text.slice(word.start, offset) === '-' ? '-' : '';
  const space = dash || text[word.start - 1] === ':' ? ' ' : '';
  const range = { start: word.start + dash.length, end: word.end };
  return knownValues(host, spec)
    .filter((value) => value.text === typed || !listed.has(value.text))
    .map((value) => ({
      of: 'value',
      label: value.text,
      text: space + value.text,
      range,
      detail: value.meaning,
    }));
}

/** The keys or values that this host accepts at `offset`, in the order in which it declares them. */
export function completionsAt(host: Host, kind: Kind, text: string, offset: number): Completion[] {
  const caret = caretAt(text, offset);
  if (!caret) return [];
  if (caret.on === 'key') return completeKeys(host.fields[kind], caret);
  const spec = specFor(host.fields[kind], caret.key);
  return spec ? completeValues(host, spec, caret, text, offset) : [];
}
