import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import { oncePer } from '../util/once-per';
import type { TextFile } from '../workspace/files';
import { LIMITS } from '../workspace/limits';
import { insert, replace } from './edits';
import type { Field, Item, Range } from './field';
import { type Cursor, type Format, isList, type Value, wordAt } from './format';
import { depthFault } from './frontmatter/parse-yaml';
import { json } from './json';
import { BOM, lineAround, lineBreakOf } from './lines';
import { type Outline, outlineOfFields } from './outline';

function rangeOf({ range: [start, end] }: AST.TOMLNode): Range {
  return { start, end };
}

function itemOf(node: AST.TOMLContentNode, depth: number): Item {
  if (depth > LIMITS.yamlDepth) throw new RangeError();
  const range = rangeOf(node);
  if (node.type === 'TOMLValue') return { value: getStaticTOMLValue(node), range };
  if (node.type === 'TOMLInlineTable') return { ...mapOf(node.body, depth), range };
  const items = node.elements.map((element) => itemOf(element, depth + 1));
  return { value: items.map(({ value }) => value), range, items };
}

const byKey = oncePer((fields: Field[]) => new Map(fields.map((field) => [field.key, field])));

/** Puts an item below `fields`, at a path of keys whose tables may not be there yet. */
function place(fields: Field[], keys: AST.TOMLKey['keys'], item: Item, isListed = false): void {
  const [first, ...rest] = keys;
  if (!first) return;
  if (keys.length > LIMITS.yamlDepth) throw new RangeError();
  const key = first.type === 'TOMLBare' ? first.name : first.value;
  let field = byKey(fields).get(key);
  if (!field) {
    field = { key, keyRange: rangeOf(first), value: null, valueRange: item.range };
    fields.push(field);
    byKey(fields).set(key, field);
  }
  if (rest.length > 0) {
    const table = field.items?.at(-1) ?? field;
    table.children ??= [];
    place(table.children, rest, item, isListed);
  } else if (isListed) {
    field.items ??= [];
    field.items.push(item);
  } else {
    const children = item.children && [...(field.children ?? []), ...item.children];
    Object.assign(field, { value: item.value, items: item.items, children });
  }
}

/** Gives each table the value that its fields add up to. */
function filled<Holder extends Field | Item>(holder: Holder): Holder {
  const [items, children] = [holder.items?.map(filled), holder.children?.map(filled)];
  const table = children && Object.fromEntries(children.map(({ key, value }) => [key, value]));
  const value = table ?? items?.map((item) => item.value) ?? holder.value;
  return { ...holder, value, items, children };
}

function mapOf(body: AST.TOMLTopLevelTable['body'], depth: number): Omit<Item, 'range'> {
  const children: Field[] = [];
  for (const node of body) {
    const item =
      node.type === 'TOMLTable'
        ? { ...mapOf(node.body, depth + 1), range: rangeOf(node) }
        : itemOf(node.value, depth + 1);
    place(children, node.key.keys, item, node.type === 'TOMLTable' && node.kind === 'array');
  }
  return { value: null, children };
}

function parse(text: string): Outline {
  try {
    const [top] = parseTOML(text.replace(BOM, ' '), { tomlVersion: '1.1' }).body;
    return outlineOfFields(text, mapOf(top.body, 0).children?.map(filled) ?? [], null);
  } catch (error) {
    if (error instanceof RangeError) return outlineOfFields(text, [], depthFault(0));
    if (!(error instanceof ParseError)) throw error;
    const offset = Math.min(error.index, text.length);
    return outlineOfFields(text, [], { kind: 'syntax', offset, detail: error.message });
  }
}

/** Goes by the cursor's line and the table above it, since the library stops at the first fault. */
function locate(text: string, offset: number): Cursor | null {
  const line = lineAround(text, offset);
  const above = text.slice(0, line.start);
  const isInText = (above.match(/"""|'''/g)?.length ?? 0) % 2 === 1;
  if (isInText || /^\s*[#[]/.test(line.text)) return null;
  const table = [...above.matchAll(/^\[+([\w.-]+)\]/gm)].at(-1)?.[1];
  const parent = table ? `${table}.` : '';
  const column = line.text.indexOf('=');
  const equals = column < 0 ? line.end : line.start + column;
  if (offset > equals) {
    const word = wordAt(text, offset, { start: equals + 1, end: line.end });
    const key = parent + text.slice(line.start, equals).trim();
    const needsQuotes = !/["']/.test(text.charAt(word.start - 1));
    return { on: 'value', key, word, needsQuotes, value: text.slice(equals + 1, line.end) };
  }
  const keysInUse = parse(above + text.slice(line.next)).entries.map(({ key }) => key);
  const word = wordAt(text, offset, { start: line.start, end: equals });
  return {
    on: 'key',
    parent,
    word,
    needsQuotes: false,
    separator: column < 0 ? ' = ' : '',
    keysInUse,
  };
}

/** TOML takes JSON's strings as they are, but for one control character. */
function printText(text: string): string {
  const oneLine = JSON.stringify(text).replaceAll('\u007F', '\\u007F');
  if (!text.includes('\n')) return oneLine;
  if (!/'''|'$|[^\P{Cc}\n\t]/u.test(text)) return `'''\n${text}'''`;
  const lines = oneLine.slice(1, -1).replace(/\\./g, (pair) => (pair === '\\n' ? '\n' : pair));
  return `"""\n${lines}"""`;
}

function print(value: Value): string {
  if (isList(value)) return `[${value.map(print).join(', ')}]`;
  if (typeof value !== 'object') return typeof value === 'string' ? printText(value) : `${value}`;
  const fields = Object.entries(value).map(
    ([key, inner]) => `${toml.printKey(key)} = ${print(inner)}`,
  );
  return `{ ${fields.join(', ')} }`;
}

export const toml: Format = {
  name: 'TOML',
  extensions: ['.toml'],
  parse: oncePer(({ text }: TextFile) => parse(text)),
  locate,
  print,
  printFile: (fields) => fields.map(([key, source]) => `${key} = ${source}\n`).join(''),
  printKey: (key) => (/^[\w-]+$/.test(key) ? key : toml.print(key)),
  set: json.set,
  add(text, _outline, key, source, after) {
    const [field, end] = [`${toml.printKey(key)} = ${source}`, lineBreakOf(text)];
    // Below a table, the field would become that table's.
    if (!after || after.children) return insert(lineAround(text, 0).start, field + end);
    return insert(lineAround(text, after.valueRange.end).end, end + field);
  },
  remove(text, { keyRange, valueRange }) {
    const [first, last] = [lineAround(text, keyRange.start), lineAround(text, valueRange.end)];
    return replace({ start: first.start, end: last.next }, '');
  },
};
