// Vixl's published source has no YAML parser. These are the two readers that it uses in its place.

import { type Field, type Header, lastOfEachKey } from '../../formats/field';
import { blockUntilDashes } from '../../formats/frontmatter/fences';
import { headerless } from '../../formats/frontmatter/yaml-header';
import {
  BOM,
  isBlankOrComment,
  isQuoted,
  lineFrom,
  linesIn,
  rangeOf,
  splitAtColon,
} from '../../formats/lines';

const FALLBACK_LENGTH = 120;

/** Reads an agent's fields, and the body of agents and skills. Every value is a string. */
export function readFields(text: string): Header {
  const opening = lineFrom(text, 0);
  const block = opening.text === '---' && blockUntilDashes(text, opening.next, opening.next);
  if (!block) return headerless(text);

  const fields: Field[] = [];
  for (const line of linesIn(text, block)) {
    const pair = isBlankOrComment(line) ? null : splitAtColon(line);
    if (!pair) continue;
    const value = isQuoted(pair.value.text) ? pair.value.text.slice(1, -1) : pair.value.text;
    if (value.startsWith('|') || value.startsWith('>-')) continue;
    const { key } = pair;
    fields.push({ key: key.text, keyRange: rangeOf(key), value, valueRange: rangeOf(pair.value) });
  }
  return { state: 'read', fields: lastOfEachKey(fields), body: text.slice(block.bodyStart).trim() };
}

/** This reader is written in Rust, whose `trim` leaves a byte order mark in place. */
function* trimmedLines(text: string): Generator<string> {
  for (const line of linesIn(text, { start: 0, end: text.length })) {
    yield line.text.replaceAll(BOM, '\uFFFF').trim().replaceAll('\uFFFF', BOM);
  }
}

/** The first `description:` with a value after the first fence, wherever that is. Quotes stay. */
export function scanDescription(text: string): string | null {
  let fences = 0;
  for (const line of trimmedLines(text)) {
    if (line === '---' && ++fences === 2) break;
    if (fences === 0 || !line.startsWith('description:')) continue;
    const value = line.slice('description:'.length).trim();
    if (value !== '') return value;
  }
  return null;
}

export function firstProseLine(text: string): string {
  for (const line of trimmedLines(text)) {
    if (line === '' || line.startsWith('#') || line.startsWith('---')) continue;
    return [...line.slice(0, 2 * FALLBACK_LENGTH)].slice(0, FALLBACK_LENGTH).join('');
  }
  return '';
}
