// The values under `env`, `headers`, `apiKey` and their like are often keys, so nothing that Rolecall prints shows them.

import type { TextFile } from '../workspace/files';
import { formatByExtension } from './by-extension';
import { applyEdits, replace } from './edits';
import { type Field, type Item, itemOfField, type Range } from './field';
import type { TextEdit } from './format';

const SECRET_KEY =
  'env|environment|auth|(?:http_)?headers|api_?key|(?:client_?)?secret|(?:\\w+_)?token';
const HOLDS_SECRETS = new RegExp(`^(?:${SECRET_KEY})$`, 'i');
const MENTION = new RegExp(`\\b(?:${SECRET_KEY})["']?\\s*[:=.\\]]`, 'i');

function leavesOf({ range, items, children }: Item): Range[] {
  const inner = items ?? children?.map(itemOfField);
  return inner ? inner.flatMap(leavesOf) : [range];
}

function secretsIn({ items = [], children = [] }: Pick<Item, 'items' | 'children'>): Range[] {
  const ofField = (field: Field): Range[] =>
    HOLDS_SECRETS.test(field.key) ? leavesOf(itemOfField(field)) : secretsIn(field);
  return [...items.flatMap(secretsIn), ...children.flatMap(ofField)];
}

/** The text with those values starred out, and every offset as it was. */
export function withoutSecrets(path: string, file: TextFile): string {
  const { text } = file;
  const first = text.search(MENTION);
  if (first < 0) return text;
  const { entries, fault, bodyStart } = formatByExtension(path).parse(file);
  // In a text that does not parse, any value below the first mention may be one.
  const doubtful = first < bodyStart ? [{ start: first, end: bodyStart }] : [];
  const ranges = fault ? doubtful : secretsIn({ children: entries });
  const starred = (range: Range): TextEdit =>
    replace(range, text.slice(range.start, range.end).replace(/[^\s"{}[\]]/g, '*'));
  const distinct = new Map(ranges.map((range) => [range.start, range]));
  return applyEdits(text, [...distinct.values()].map(starred));
}
