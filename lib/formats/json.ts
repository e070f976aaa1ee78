import {
  createScanner,
  findNodeAtLocation,
  findNodeAtOffset,
  getLocation,
  type JSONVisitor,
  type Node,
  type ParseError,
  parseTree,
  visit,
} from 'jsonc-parser';
import { parseJson } from '../util/json';
import type { TextFile } from '../workspace/files';
import { LIMITS } from '../workspace/limits';
import { insert, replace } from './edits';
import type { Field, Item, Range } from './field';
import { type Cursor, type Format, isList, type TextEdit, wordAt } from './format';
import { depthFault } from './frontmatter/parse-yaml';
import { BOM } from './lines';
import { type Outline, outlineOfFields } from './outline';

const NESTING: Readonly<Record<string, number>> = { '{': 1, '[': 1, '}': -1, ']': -1 };

/** The library parses recursively, so depth is measured first. Null within the limit. */
function offsetPastDepth(text: string): number | null {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    depth = Math.max(0, depth + (NESTING[text.charAt(scanner.getTokenOffset())] ?? 0));
    if (depth > LIMITS.yamlDepth) return scanner.getTokenOffset();
  }
  return null;
}

function fieldOf({ children: [key, node] = [] }: Node): Field[] {
  if (!key || !node) return [];
  const { value, range: valueRange, items, children } = itemOf(node);
  return [{ key: key.value, keyRange: itemOf(key).range, value, valueRange, items, children }];
}

function itemOf({ type, value, offset, length, children: nodes = [] }: Node): Item {
  const range = { start: offset, end: offset + length };
  if (type === 'array') {
    const items = nodes.map(itemOf);
    return { value: items.map((item) => item.value), range, items };
  }
  if (type !== 'object') return { value, range };
  const children = nodes.flatMap(fieldOf);
  return {
    value: Object.fromEntries(children.map((one) => [one.key, one.value])),
    range,
    children,
  };
}

function parse(source: string): Outline {
  const text = source.replace(BOM, ' ');
  const tooDeep = offsetPastDepth(text);
  if (tooDeep !== null) return outlineOfFields(source, [], depthFault(tooDeep));
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const fields = root && itemOf(root).children;
  const offset = errors[0]?.offset ?? (fields ? null : 0);
  const fault = {
    kind: 'syntax',
    offset: offset ?? 0,
    detail: 'It is not one JSON object.',
  } as const;
  return outlineOfFields(source, fields ?? [], offset === null ? null : fault);
}

/** The members of a text that is one JSON list; none for any other text. */
export function jsonListIn(source: string): Item[] {
  const text = source.replace(BOM, ' ');
  const root = offsetPastDepth(text) === null ? parseTree(text) : undefined;
  return (root && itemOf(root).items) ?? [];
}

function locate(text: string, offset: number): Cursor | null {
  if (offsetPastDepth(text) !== null) return null;
  const { path, isAtPropertyKey, previousNode } = getLocation(text, offset);
  if (path.length === 0) return null;
  const keys = path.filter((segment) => typeof segment === 'string');
  const word = wordAt(text, offset, { start: previousNode?.offset ?? offset, end: text.length });
  const needsQuotes = text[word.start - 1] !== '"';
  if (isAtPropertyKey) {
    const parent = keys
      .slice(0, -1)
      .map((key) => `${key}.`)
      .join('');
    const tree = parseTree(text);
    const siblings = (tree && findNodeAtLocation(tree, path.slice(0, -1))?.children) ?? [];
    const keysInUse = siblings
      .filter((property) => property.offset !== word.start - 1)
      .map((property) => `${parent}${property.children?.[0]?.value}`);
    return { on: 'key', parent, word, needsQuotes, separator: needsQuotes ? ': ' : '', keysInUse };
  }
  const root = parseTree(text);
  const node = root && findNodeAtOffset(root, offset, true);
  const whole = node?.parent?.type === 'array' ? node.parent : node;
  const value =
    whole?.type === 'array' ? text.slice(whole.offset, whole.offset + whole.length) : '';
  return { on: 'value', key: keys.join('.'), word, needsQuotes, value };
}

/** JSON, with comments and trailing commas. A host that is stricter says so in its own reader. */
export const json: Format = {
  name: 'JSON',
  extensions: ['.json', '.jsonc'],
  parse: ({ text }) => parse(text),
  locate,
  print: (value) =>
    isList(value) ? `[${value.map((name) => json.print(name)).join(', ')}]` : JSON.stringify(value),
  printFile: (fields) =>
    `{\n${fields.map(([key, source]) => `  ${json.printKey(key)}: ${source}`).join(',\n')}\n}\n`,
  printKey: (key) => JSON.stringify(key),
  set: (_text, { valueRange }, source) => replace(valueRange, source),
  add(text, { entries: [first] }, key, source, after) {
    const field = `${JSON.stringify(key)}: ${source}`;
    if (!first) return insert(text.indexOf('{') + 1, field);
    const { start } = first.keyRange;
    const gap = text.slice(text.slice(0, start).trimEnd().length, start) || ' ';
    return after
      ? insert(after.valueRange.end, `,${gap}${field}`)
      : insert(start, `${field},${gap}`);
  },
  remove(text, { keyRange: { start }, valueRange: { end } }) {
    const commaAfter = /^\s*,\s*/.exec(text.slice(end))?.[0].length;
    const before = text.slice(0, start).trimEnd();
    const from = commaAfter === undefined && before.endsWith(',') ? before.length - 1 : start;
    return replace({ start: from, end: end + (commaAfter ?? 0) }, '');
  },
};

export interface StrictFault {
  cause: 'comment' | 'trailing-comma' | 'syntax';
  range: Range;
  /** The edits that make all of the text strict JSON, where removals are enough. */
  edits: TextEdit[] | null;
}

/** The comments and trailing commas of JSON that is otherwise valid. */
function extensionsIn(text: string): Omit<StrictFault, 'edits'>[] {
  const found: Omit<StrictFault, 'edits'>[] = [];
  let comma: Range | null = null;
  const noteEnd = (): void => {
    if (comma) found.push({ cause: 'trailing-comma', range: comma });
    comma = null;
  };
  const noteValue = (): void => {
    comma = null;
  };
  const visitor: JSONVisitor = {
    onComment(offset, length) {
      found.push({ cause: 'comment', range: { start: offset, end: offset + length } });
    },
    onSeparator(character, start) {
      comma = character === ',' ? { start, end: start + 1 } : null;
    },
    onObjectBegin: noteValue,
    onArrayBegin: noteValue,
    onLiteralValue: noteValue,
    onObjectEnd: noteEnd,
    onArrayEnd: noteEnd,
  };
  visit(text, visitor, { allowTrailingComma: true });
  return found.sort((left, right) => left.range.start - right.range.start);
}

/** Why `JSON.parse` would find no object in the file, a byte order mark aside; null when it does. */
export function strictFaultOf(
  file: TextFile,
  { fault }: Outline,
  allowed: readonly StrictFault['cause'][] = [],
): StrictFault | null {
  const text = file.text.replace(BOM, ' ');
  if (!fault && parseJson(text) !== undefined) return null;
  const liberties = fault ? [] : extensionsIn(text);
  const found = liberties.filter(({ cause }) => !allowed.includes(cause));
  if (liberties.length > 0 && found.length === 0) return null;
  const start = fault?.offset ?? 0;
  if (!found[0]) return { cause: 'syntax', range: { start, end: start + 1 }, edits: null };
  return { ...found[0], edits: found.map(({ range }) => replace(range, '')) };
}
