import * as z from 'zod';
import { type Field, fieldAt, type Header, valueAt } from '../../formats/field';
import { nextFence } from '../../formats/frontmatter/fences';
import { headerless, parseBlock, yamlHeaderIn } from '../../formats/frontmatter/yaml-header';
import { splitNames } from '../../formats/values';
import { parseJson } from '../../util/json';
import type { TextFile } from '../../workspace/files';

const stringList = z.array(z.string());

/** As documented: YAML between the first two fences, which counts as empty when it is invalid. */
export function readDocumentedFields(file: TextFile): Header {
  const opening = nextFence(file.text, 0);
  const closing = opening && nextFence(file.text, opening.next);
  if (!opening || !closing) return headerless(file.text);
  const block = { start: opening.next, end: closing.start, bodyStart: closing.next };
  const header = yamlHeaderIn(file, block);
  const isValid = parseBlock(file, block).fields?.length === header.fields.length;
  if (isValid) return header;
  // Two rules in the middle of a plain prompt are not a broken header.
  const followsProse = file.text.slice(0, opening.start).trim() !== '';
  return followsProse ? headerless(file.text) : { ...header, state: 'invalid', fields: [] };
}

/** One empty `name`, `description` or `model` fails validation, which discards every field. */
export function validated(header: Header): Header {
  const fails = ['name', 'description', 'model'].some((key) => {
    const field = fieldAt(header.fields, key);
    return field !== undefined && (field.value === '' || typeof field.value === 'object');
  });
  return fails ? { ...header, state: 'invalid', fields: [] } : header;
}

export function toolsOf(fields: readonly Field[]): string[] | null {
  const value = valueAt(fields, 'tools') ?? '';
  if (typeof value === 'object') return stringList.safeParse(value).data ?? null;
  const text = String(value).trim();
  if (text.startsWith('[')) return stringList.safeParse(parseJson(text)).data ?? null;
  const names = splitNames(text);
  return names.length > 0 ? names : null;
}
