// The line parser that Neox uses for roles. It is not YAML, and it reports no error.

import { type Field, type Header, type Item, lastOfEachKey } from '../../formats/field';
import { blockUntilDashes } from '../../formats/frontmatter/fences';
import { headerless } from '../../formats/frontmatter/yaml-header';
import { json } from '../../formats/json';
import {
  inside,
  isBlankOrComment,
  isBracketed,
  isIndented,
  isQuoted,
  lineFrom,
  linesIn,
  rangeOf,
  type Span,
  splitAtColon,
  splitAtCommas,
  trimmed,
} from '../../formats/lines';
import { parseJson } from '../../util/json';
import type { TextFile } from '../../workspace/files';

function scalarOf(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  if (text === 'null') return null;
  if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  return isQuoted(text) ? text.slice(1, -1) : text;
}

function itemOf(span: Span): Item {
  return { value: scalarOf(span.text), range: rangeOf(span) };
}

/** What follows the dash of a `- item` line; null for any other line. */
export function afterDash(line: Span): Span | null {
  const { text, start } = trimmed(line);
  return /^-(\s|$)/.test(text) ? trimmed({ text: text.slice(1), start: start + 1 }) : null;
}

export function listField(key: Span, value: Span, items: Item[]): Field {
  return {
    key: key.text,
    keyRange: rangeOf(key),
    value: items.map((item) => item.value),
    valueRange: { start: value.start, end: Math.max(value.end, items.at(-1)?.range.end ?? 0) },
    items,
  };
}

export function scalarField(key: Span, span: Span, value: unknown): Field {
  return { key: key.text, keyRange: rangeOf(key), value, valueRange: rangeOf(span) };
}

function fieldsOf(lines: readonly Span[]): Field[] {
  const fields: Field[] = [];
  let index = 0;

  function takeDashItems(): Item[] {
    const items: Item[] = [];
    for (let line = lines[index]; line && isIndented(line); line = lines[++index]) {
      const item = afterDash(line);
      if (!item) break;
      if (item.text !== '') items.push(itemOf(item));
    }
    return items;
  }

  for (let line = lines[index++]; line; line = lines[index++]) {
    const pair = isBlankOrComment(line) ? null : splitAtColon(line);
    if (!pair) continue;
    const { key, value } = pair;
    if (value.text === '') {
      fields.push(listField(key, value, takeDashItems()));
    } else if (isBracketed(value.text)) {
      const inner = inside(value);
      fields.push(listField(key, value, inner.text.trim() ? splitAtCommas(inner).map(itemOf) : []));
    } else {
      fields.push(scalarField(key, value, scalarOf(value.text)));
    }
  }
  return lastOfEachKey(fields);
}

export function readMarkdownRole(text: string): Header {
  const opening = lineFrom(text, 0);
  const opens = /^---\s*$/.test(opening.text) && opening.next > opening.end;
  const block = opens && blockUntilDashes(text, opening.next, opening.next - 1);
  if (!block) return headerless(text);
  const fields = fieldsOf([...linesIn(text, block)]);
  return { state: 'read', fields, body: text.slice(block.bodyStart).trim() };
}

export function readJsonRole(file: TextFile): Header {
  const { entries, fault } = json.parse(file);
  // Neox takes plain JSON alone: no comment, trailing comma or byte order mark.
  if (fault || parseJson(file.text) === undefined)
    return { state: 'invalid', fields: [], body: '' };
  return { state: 'read', fields: lastOfEachKey(entries), body: '' };
}
