import {
  createScanner,
  findNodeAtOffset,
  getLocation,
  type Node,
  type ParseError,
  parseTree,
} from 'jsonc-parser';
import { LIMITS } from '../workspace/limits';
import { insert, replace } from './edits';
import type { Field, Item } from './field';
import { type Cursor, type Format, wordAt } from './format';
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
    const others = parse(text).entries.filter(({ keyRange }) => keyRange.start !== word.start - 1);
    const keysInUse = others.map(({ key }) => key);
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
    typeof value === 'object'
      ? `[${value.map((name) => json.print(name)).join(', ')}]`
      : JSON.stringify(value),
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
