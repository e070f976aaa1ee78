import { type Field, type Header, valueAt } from '../../formats/field';
import { type Block, isFence } from '../../formats/frontmatter/fences';
import { yamlHeaderIn } from '../../formats/frontmatter/yaml-header';
import { bomLength, isBracketed, isQuoted, type Line, lineFrom } from '../../formats/lines';
import type { TextFile } from '../../workspace/files';
import { splitToolList } from './tool-list';

/** The block ends at the next three hyphens anywhere, even inside a value. */
function blockOf(text: string): Block | null {
  const opening = lineFrom(text, bomLength(text));
  const end = isFence(opening.text) ? text.indexOf('---', opening.next) : -1;
  return end < 0 ? null : { start: opening.next, end, bodyStart: end + '---'.length };
}

/** Two bracket groups, as in `[old] [new]`, are no list, and are assumed to be repaired as text. */
function isOneList(value: string): boolean {
  return isBracketed(value) && !/^\[[^[\]]*\]\s/.test(value);
}

function repair(line: Line): string {
  const text = line.text.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length));
  const endsInCrlf = line.next - line.end === '\r\n'.length;
  const [, key, rest = ''] = /^([a-zA-Z_-]+):\s(.+)$/.exec(text) ?? [];
  const value = rest.trim();
  if (endsInCrlf || isQuoted(value) || isOneList(value)) return text;
  const needsQuotes = /^["']|[{}[\]*&#!|>%@`]|: /.test(value);
  return needsQuotes ? `${key}: ${JSON.stringify(value)}` : text;
}

export function readHeader(file: TextFile): Header {
  return yamlHeaderIn(file, blockOf(file.text), repair);
}

/** A string or a list, split into entries. A blank value is an empty list. */
export function listAt(fields: readonly Field[], key: string): string[] | null {
  const value = valueAt(fields, key);
  if (value === undefined) return null;
  const pieces = (Array.isArray(value) ? value : [value]) as unknown[];
  return pieces.filter((piece) => typeof piece === 'string').flatMap(splitToolList);
}

export function switchAt(fields: readonly Field[], key: string): boolean | null {
  const value = valueAt(fields, key);
  const word = typeof value === 'object' ? '' : String(value).toLowerCase();
  if (['true', 'yes', 'on', '1'].includes(word)) return true;
  return ['false', 'no', 'off', '0'].includes(word) ? false : null;
}

export function choiceAt<Choice extends string>(
  fields: readonly Field[],
  key: string,
  choices: readonly Choice[],
): Choice | null {
  return choices.find((choice) => choice === valueAt(fields, key)) ?? null;
}
