import { type Field, type Header, lastOfEachKey, valueAt } from '../../formats/field';
import type { Block } from '../../formats/frontmatter/fences';
import { parseYaml } from '../../formats/frontmatter/parse-yaml';
import { yamlHeaderIn } from '../../formats/frontmatter/yaml-header';
import {
  bomLength,
  isQuoted,
  type Line,
  lineFrom,
  linesIn,
  withoutLoneReturns,
} from '../../formats/lines';
import { textOf } from '../../formats/values';
import { type TextFile, textFile } from '../../workspace/files';
import { isWordForTrue } from './environment';
import { EFFORTS, type Traits } from './options';
import { splitToolList } from './tool-list';

const LEADING_COMMA = /^([\w-]+ *:[ \t]+| +)(,.*)$/m;

/** The block ends at the next three hyphens anywhere, even inside a value. */
function blockOf(text: string): Block | null {
  const opening = lineFrom(text, bomLength(text));
  const end = /^---\s*$/.test(opening.text) ? text.indexOf('---', opening.next) : -1;
  return end < 0 ? null : { start: opening.next, end, bodyStart: end + '---'.length };
}

function isQuotedOrList(value: string): boolean {
  if (isQuoted(value)) return true;
  const parsed = /^["'[]/.test(value) ? parseYaml(value).root?.value : null;
  return typeof parsed === 'string' || Array.isArray(parsed);
}

/** The key and the value of a line that the repair puts in quotes; null for any other line. */
function fieldToQuote(line: Line): { key: string; value: string } | null {
  const [, key, value] = /^([a-zA-Z_-]+):\s+(\S.*)$/.exec(line.text) ?? [];
  if (!key || !value || !/[{}[\]*&#!|>%@`]|: /.test(value)) return null;
  return isQuotedOrList(value) ? null : { key, value };
}

function endsInCrlf({ next, end }: Line): boolean {
  return next - end === '\r\n'.length;
}

function withSpacesForTabs(line: Line): string {
  return withCommaQuoted(line).replace(/^\t+/, (tabs) => '  '.repeat(tabs.length));
}

/** The host's parser lets a plain value start with a comma, which YAML does not. */
function withCommaQuoted({ text }: Line): string {
  return text.replace(LEADING_COMMA, (written, key: string, value: string) => {
    const parsed = parseYaml(`x${value}`).root?.value;
    return typeof parsed === 'string' ? `${key}${JSON.stringify(parsed.slice(1))}` : written;
  });
}

function repaired(line: Line): string {
  const field = fieldToQuote(line);
  return field ? `${field.key}: ${JSON.stringify(field.value)}` : withSpacesForTabs(line);
}

function repairedUnlessCrlf(line: Line): string {
  return endsInCrlf(line) ? withSpacesForTabs(line) : repaired(line);
}

/** Whether quotes would change what YAML makes of the value, and not just let it be read. */
function isSyntax(value: string): boolean {
  if (/\s#|^["'#&!|>]|^\*[a-zA-Z]/.test(value)) return true;
  // The repair trims a no-break space, which YAML keeps.
  if (/[^\S \t]/.test(value.slice(value.trimEnd().length))) return !value.includes(': ');
  if (value.startsWith('[')) return !value.trimEnd().endsWith(']');
  return value.startsWith('{') && (!value.includes('}') || parseYaml(value).fault === null);
}

function allowsCrlfRepair(text: string, block: Block): boolean {
  const lines = [...linesIn(text, block)];
  return lines.some(endsInCrlf) && !lines.some((line) => isSyntax(fieldToQuote(line)?.value ?? ''));
}

/** `<<` brings in the fields of other maps. Of several, the earlier wins; a key of its own beats all. */
function withMerges(fields: Field[]): Field[] {
  const merge = fields.find(({ key }) => key === '<<');
  if (!merge) return fields;
  const merged = (merge.items ?? [merge]).toReversed().flatMap(({ children = [] }) => children);
  return lastOfEachKey([...merged, ...fields.filter((field) => field !== merge)]);
}

export function readHeader(saved: TextFile): Header {
  const block = blockOf(saved.text);
  if (!block) return yamlHeaderIn(saved, null);
  const source = saved.text.slice(block.start, block.end);
  if (source.includes('\0')) {
    return { state: 'invalid', fields: [], body: saved.text.slice(block.bodyStart).trim() };
  }
  const file = /\r(?!\n)/.test(source) ? textFile(withoutLoneReturns(saved.text)) : saved;
  let header = yamlHeaderIn(file, block, LEADING_COMMA.test(source) ? withCommaQuoted : undefined);
  if (header.state === 'invalid') header = yamlHeaderIn(file, block, repairedUnlessCrlf);
  if (header.state === 'invalid' && allowsCrlfRepair(file.text, block)) {
    header = yamlHeaderIn(file, block, repaired);
  }
  return { ...header, fields: withMerges(header.fields) };
}

/** A string or a list, split into entries. A blank value is an empty list. */
export function listAt(fields: readonly Field[], key: string): string[] | null {
  const value = valueAt(fields, key);
  if (value === undefined) return null;
  const pieces = (Array.isArray(value) ? value : [value]) as unknown[];
  return pieces.filter((piece) => typeof piece === 'string').flatMap(splitToolList);
}

/** As `listAt`, except that an entry `*` makes the whole list count as absent. */
export function toolListAt(fields: readonly Field[], key: string): string[] | null {
  const entries = listAt(fields, key);
  return entries?.includes('*') ? null : entries;
}

/** A skill's switch: any value but a word for true, a blank included, is false. */
export function switchAt(fields: readonly Field[], key: string): boolean | null {
  const value = valueAt(fields, key);
  return value === undefined ? null : isWordForTrue(value);
}

/** The `name` of a skill or of a plugin's sub-agent, which becomes text whatever its type. */
export function nameAt(fields: readonly Field[]): string | null {
  const value = valueAt(fields, 'name');
  return value === undefined || value === null ? null : String(value) || null;
}

export function choiceAt<Choice extends string>(
  fields: readonly Field[],
  key: string,
  choices: readonly Choice[],
): Choice | null {
  return choices.find((choice) => choice === valueAt(fields, key)) ?? null;
}

export function effortAt(fields: readonly Field[]): Traits['effort'] {
  return EFFORTS.find((effort) => effort === textOf(fields, 'effort')?.toLowerCase()) ?? null;
}
