import type { TextFile } from '../../workspace/files';
import { type Field, type Header, lastOfEachKey, type Range } from '../field';
import { bomLength, type Line, linesIn } from '../lines';
import { type Block, blockBetweenFences } from './fences';
import { parseYaml, type YamlFault, type YamlResult } from './parse-yaml';

/** The top-level fields of a block, repeated keys included; or why it has none. */
export type ParsedBlock = { fields: Field[]; fault: null } | { fields: null; fault: YamlFault };

/** A host's second attempt at one line of a header that was not valid YAML. */
export type LineRepair = (line: Line) => string;

function asFields({ root, fault }: YamlResult): ParsedBlock {
  if (fault) return { fields: null, fault };
  if (root.children || root.value === null) return { fields: root.children ?? [], fault: null };
  const detail = 'The header is not a set of fields.';
  return { fields: null, fault: { kind: 'syntax', offset: root.range.start, detail } };
}

function parseRange(text: string, { start, end }: Range): ParsedBlock {
  return asFields(parseYaml(text.slice(start, end), (offset) => start + offset));
}

// Hosts and rules mostly ask for the same range of a file, and parsing is the costliest step.
const lastParse = new WeakMap<TextFile, Range & { parsed: ParsedBlock }>();

export function parseBlock(file: TextFile, { start, end }: Range): ParsedBlock {
  const last = lastParse.get(file);
  if (last?.start === start && last.end === end) return last.parsed;
  const parsed = parseRange(file.text, { start, end });
  lastParse.set(file, { start, end, parsed });
  return parsed;
}

function parseRepaired(text: string, block: Range, repair: LineRepair): ParsedBlock {
  const origins: number[] = [];
  let source = '';
  for (const line of linesIn(text, block)) {
    const repaired = repair(line);
    for (let column = 0; column < repaired.length; column++) {
      origins.push(Math.min(line.start + column, line.end));
    }
    origins.push(line.end);
    source += `${repaired}\n`;
  }
  return asFields(parseYaml(source, (offset) => origins[offset] ?? block.end));
}

export function headerless(text: string): Header {
  return { state: 'missing', fields: [], body: text.trim() };
}

/** Reads a block as YAML in which the last of a repeated key holds. */
export function yamlHeaderIn(file: TextFile, block: Block | null, repair?: LineRepair): Header {
  if (!block) return headerless(file.text.slice(bomLength(file.text)));
  let parsed = parseBlock(file, block);
  if (repair && parsed.fault?.kind === 'syntax') parsed = parseRepaired(file.text, block, repair);
  const body = file.text.slice(block.bodyStart).trim();
  if (parsed.fault) return { state: 'invalid', fields: [], body };
  return { state: 'read', fields: lastOfEachKey(parsed.fields), body };
}

/** The usual header: YAML between a fence on line 1 and the next one, after any byte order mark. */
export function yamlHeader(file: TextFile, repair?: LineRepair): Header {
  return yamlHeaderIn(file, blockBetweenFences(file.text), repair);
}
