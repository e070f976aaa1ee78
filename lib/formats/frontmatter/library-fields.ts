// Several hosts parse a header with another YAML library than ours. That library decides the values,
// and the outline of the file gives them their places.

import type { TextFile } from '../../workspace/files';
import { LIMITS } from '../../workspace/limits';
import { type Field, type Header, type Item, itemOfField } from '../field';
import type { Format } from '../format';
import { frontmatter } from '.';
import type { Block } from './fences';

class PastLimit extends Error {}

/** Where a value was written, as far as the outline can tell. */
type Written = Pick<Item, 'range' | 'items' | 'children'>;

function placed(root: unknown, written: Written, mostText: number): Item {
  let room = mostText;

  function visit(value: unknown, { range, items, children }: Written, depth: number): Item {
    room -= typeof value === 'string' ? value.length : 1;
    if (room < 0 || depth > LIMITS.yamlDepth) throw new PastLimit();
    if (Array.isArray(value)) {
      const members = value.map((one, index) => visit(one, items?.[index] ?? { range }, depth + 1));
      return { value, range, items: members };
    }
    if (typeof value !== 'object' || value === null || value instanceof Date)
      return { value, range };
    const sources = new Map(children?.map((field) => [field.key, field]));
    const fields = Object.entries(value).map(([key, inner]): Field => {
      const source = sources.get(key);
      const item = visit(inner, source ? itemOfField(source) : { range }, depth + 1);
      const { range: valueRange, ...rest } = item;
      return { key, keyRange: source?.keyRange ?? range, valueRange, ...rest };
    });
    return { value, range, children: fields };
  }

  return visit(root, written, 0);
}

/** What `load` returns, with ranges. Null when it throws, or the result is past Rolecall's limits. */
export function parsedBy(
  load: () => unknown,
  file: TextFile,
  format: Format = frontmatter,
): Item | null {
  const { block, entries, fault } = format.parse(file);
  if (fault && fault.kind !== 'syntax') return null;
  const start = block?.start ?? 0;
  const written = { range: { start, end: start }, children: entries };
  try {
    return placed(load(), written, file.text.length + LIMITS.yamlAliasText);
  } catch {
    return null;
  }
}

/** The text between two fences, without its last line break. */
export function textOfBlock(text: string, { start, end }: Block): string {
  return text.slice(start, end).replace(/\r?\n$/, '');
}

export function headerOf(root: Item | null, body: string): Header {
  return { state: root ? 'read' : 'invalid', fields: root?.children ?? [], body: body.trim() };
}
