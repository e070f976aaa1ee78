import { Composer, CST, isAlias, isMap, isSeq, Lexer, type ParsedNode, Parser } from 'yaml';
import { formatNumber } from '../../util/wording';
import { LIMITS } from '../../workspace/limits';
import type { Field, Item, Range } from '../field';

export interface YamlFault {
  kind: 'syntax' | 'too-deep' | 'alias-expansion';
  offset: number;
  /** The parser's own wording. */
  detail: string;
}

export type YamlResult = { root: Item; fault: null } | { root: null; fault: YamlFault };

class Refused extends Error {
  constructor(readonly fault: YamlFault) {
    super(fault.detail);
  }
}

export function depthFault(offset: number): YamlFault {
  const detail = `It is nested more than ${LIMITS.yamlDepth} levels deep.`;
  return { kind: 'too-deep', offset, detail };
}

function tooDeep(offset: number): Refused {
  return new Refused(depthFault(offset));
}

function overExpanded(offset: number): Refused {
  const most = formatNumber(LIMITS.yamlAliasText);
  const detail = `Its aliases expand to more than ${most} characters.`;
  return new Refused({ kind: 'alias-expansion', offset, detail });
}

/** Prose with many colons also stacks up, as `a: b: c`. That is a syntax error, and no nesting. */
function overflowOf(source: string, { stack, offset }: Parser): Refused {
  const inline = stack.find((token, index) => {
    const lineStart = source.lastIndexOf('\n', token.offset) + 1;
    const isUnderMap = token.type === 'block-map' && stack[index - 1]?.type === 'block-map';
    return isUnderMap && source.slice(lineStart, token.offset).includes(':');
  });
  if (!inline) return tooDeep(offset);
  return new Refused({
    kind: 'syntax',
    offset: inline.offset,
    detail: 'A value holds a colon and a space.',
  });
}

/** The library composes recursively, so depth is checked while it still only stacks tokens. */
function* boundedTokens(source: string): Generator<CST.Token> {
  const parser = new Parser();
  // Besides the collections, the stack holds the document and the scalar being read.
  const mostTokens = LIMITS.yamlDepth + 2;
  for (const lexeme of new Lexer().lex(source)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > mostTokens) throw overflowOf(source, parser);
  }
  yield* parser.end();
}

/** The library drops text after an explicit key, as in `? "a" b`, and reports nothing. */
function refuseTextAfterKeys(document: CST.Document): void {
  CST.visit(document, ({ start, sep = [], value }) => {
    const isExplicit = start.some(({ type }) => type === 'explicit-key-ind');
    if (!isExplicit || !value || sep.some(({ type }) => type === 'map-value-ind')) return;
    throw new Refused({ kind: 'syntax', offset: value.offset, detail: 'Text follows the key.' });
  });
}

function* checkedTokens(source: string): Generator<CST.Token> {
  for (const token of boundedTokens(source)) {
    if (token.type === 'document' && source.includes('? ')) refuseTextAfterKeys(token);
    yield token;
  }
}

function valueOfDocument(
  source: string,
  root: ParsedNode | null,
  place: (offset: number) => number,
): Item {
  const anchors = new Map<string, ParsedNode>();
  let repeatedText = 0;

  function rangeOfNode({ range: [start, end] }: ParsedNode): Range {
    const length = source.slice(start, end).trimEnd().length;
    return { start: place(start), end: place(start + length) };
  }

  function visit(node: ParsedNode | null, depth: number, whenEmpty: Range): Item {
    if (!node?.range) return { value: null, range: whenEmpty };
    const [offset] = node.range;
    if (depth > LIMITS.yamlDepth) throw tooDeep(offset);
    const range = rangeOfNode(node);
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target)
        throw new Refused({ kind: 'syntax', offset, detail: 'The alias has no anchor.' });
      repeatedText += target.range[1] - target.range[0];
      if (repeatedText > LIMITS.yamlAliasText) throw overExpanded(offset);
      return { ...visit(target, depth, range), range };
    }
    if (node.anchor) anchors.set(node.anchor, node);
    if (isMap(node)) {
      const children = node.items.map((pair) => fieldOf(pair.key, pair.value, depth + 1, range));
      const value = Object.fromEntries(children.map((child) => [child.key, child.value]));
      return { value, range, children };
    }
    if (isSeq(node)) {
      const items = node.items.map((item) => visit(item, depth + 1, range));
      return { value: items.map((item) => item.value), range, items };
    }
    return { value: node.value, range };
  }

  function fieldOf(key: ParsedNode, node: ParsedNode | null, depth: number, map: Range): Field {
    const { value: name, range: keyRange } = visit(key, depth, map);
    const afterKey = { start: keyRange.end, end: keyRange.end };
    const { value, range: valueRange, items, children } = visit(node, depth, afterKey);
    const text = typeof name === 'object' ? JSON.stringify(name) : String(name);
    return { key: text, keyRange, value, valueRange, items, children };
  }

  return visit(root, 0, { start: place(0), end: place(0) });
}

/**
 * Parses YAML 1.2 within the limits on nesting and aliases, and never throws. A repeated key is
 * kept. `place` turns an offset in `source` into one in the file that it came from.
 */
export function parseYaml(
  source: string,
  place: (offset: number) => number = (offset) => offset,
): YamlResult {
  try {
    const composer = new Composer({ uniqueKeys: false, resolveKnownTags: false });
    const [document, second] = composer.compose(checkedTokens(source), true, source.length);
    const error = document?.errors[0];
    if (error) throw new Refused({ kind: 'syntax', offset: error.pos[0], detail: error.message });
    if (second) {
      const detail = 'A second YAML document starts here.';
      throw new Refused({ kind: 'syntax', offset: second.range[0], detail });
    }
    return { root: valueOfDocument(source, document?.contents ?? null, place), fault: null };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const offset = place(Math.min(error.fault.offset, source.length));
    return { root: null, fault: { ...error.fault, offset } };
  }
}
