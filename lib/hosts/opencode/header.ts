import matter from 'gray-matter';
import type { Header } from '../../formats/field';
import { headerOf, parsedBy } from '../../formats/frontmatter/library-fields';
import { headerless } from '../../formats/frontmatter/yaml-header';
import { bomLength } from '../../formats/lines';
import type { TextFile } from '../../workspace/files';

/** The YAML parser that gray-matter brings is the one that OpenCode runs. */
const { engines } = matter as unknown as {
  engines: Record<'yaml', { parse(source: string): unknown }>;
};

const PARSERS = new Map<string, (source: string) => unknown>([
  ['', engines.yaml.parse],
  ['yaml', engines.yaml.parse],
  ['yml', engines.yaml.parse],
  ['json', JSON.parse],
]);

/** As gray-matter splits and parses, without running anything. Null where it throws. */
function parsed(source: string, file: TextFile): Header | null {
  const text = source.slice(bomLength(source));
  if (!/^---(?!-)/.test(text)) return headerless(text);
  const tag = /^---(.*?)(?=\r?\n|.?$)/s.exec(text)?.[1] ?? '';
  const start = 3 + (tag.trim() ? tag.length : 0);
  const end = text.indexOf('\n---', start);
  const block = end < 0 ? text.slice(start) : text.slice(start, end);
  const body = end < 0 ? '' : text.slice(end + '\n---'.length).trim();
  if (block.split('\n').every((line) => /^(#.+)?$/s.test(line.trim())))
    return { state: 'read', fields: [], body };
  const language = tag.trim().toLowerCase();
  if (language === 'js' || language === 'javascript') return { state: 'code', fields: [], body };
  const parse = PARSERS.get(language);
  const root = parse ? parsedBy(() => parse(block), file) : null;
  return root && headerOf(root, body);
}

function repairLine(line: string): string {
  const [, key, rest = ''] = /^([a-z_]\w*)\s*:(.*)$/i.exec(line) ?? [];
  const value = rest.trim();
  return key && value.includes(':') && !/^["']/.test(value) ? `${key}: |-\n  ${value}` : line;
}

function repaired(text: string): string {
  const block = /^---\r?\n([\s\S]*?)\r?\n---/.exec(text)?.[1];
  return block === undefined
    ? text
    : text.replace(block, () => block.split(/\r?\n/).map(repairLine).join('\n'));
}

/**
 * `invalid` with a body: the repair changed nothing, and a cache then gives the whole text with no
 * fields. Null: the repair did not help.
 */
export function headerIn(file: TextFile): Header | null {
  const first = parsed(file.text, file);
  if (first) return first;
  const second = repaired(file.text);
  return second === file.text
    ? { state: 'invalid', fields: [], body: file.text.trim() }
    : parsed(second, file);
}
