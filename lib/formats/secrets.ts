// The values under `env` and `headers` are often keys, so nothing that Rolecall prints shows them.

import type { TextFile } from '../workspace/files';
import { applyEdits, replace } from './edits';
import { type Field, type Item, itemOfField, type Range } from './field';
import type { TextEdit } from './format';
import { frontmatter } from './frontmatter';
import { json } from './json';

const HOLDS_SECRETS = /^(env|headers)$/i;
const MENTION = /\b(env|headers)["']?\s*:/i;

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
  const { entries, fault, bodyStart } = (/\.jsonc?$/.test(path) ? json : frontmatter).parse(file);
  // In a text that does not parse, any value below the first mention may be one.
  const doubtful = first < bodyStart ? [{ start: first, end: bodyStart }] : [];
  const ranges = fault ? doubtful : secretsIn({ children: entries });
  const starred = (range: Range): TextEdit =>
    replace(range, text.slice(range.start, range.end).replace(/[^\s"{}[\]]/g, '*'));
  const distinct = new Map(ranges.map((range) => [range.start, range]));
  return applyEdits(text, [...distinct.values()].map(starred));
}
