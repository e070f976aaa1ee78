import { isList, type PrintedField, type Value } from '../format';
import { parseYaml } from './parse-yaml';

export type ListStyle = 'commas' | 'brackets' | 'json';

/** Quotes text so that YAML and the hosts' line readers, which decode no escape, agree if they can. */
export function quoted(text: string): string {
  if (/[\p{Cc}\u2028\u2029]/u.test(text)) return JSON.stringify(text);
  if (!/["\\]/.test(text)) return `"${text}"`;
  return text.includes("'") ? JSON.stringify(text) : `'${text}'`;
}

/** Text as the value of a key, on one line, quoted only where YAML would misread it bare. */
export function scalar(text: string): string {
  const isPlain =
    !/^(y|n|yes|no|on|off)$|[\p{Cc}\u2028\u2029]/iu.test(text) &&
    parseYaml(`key: ${text}`).root?.children?.[0]?.value === text;
  return isPlain ? text : quoted(text);
}

export function list(names: readonly string[], style: ListStyle): string {
  if (names.length === 0) return '[]';
  if (style === 'commas') return scalar(names.join(', '));
  const isBare = (name: string): boolean => style === 'brackets' && /^[a-z][\w-]*$/i.test(name);
  return `[${names.map((name) => (isBare(name) ? name : JSON.stringify(name))).join(', ')}]`;
}

/** A map is a block, which starts on the next line. Some hosts' repairs would break one in braces. */
export function printValue(value: Value, listStyle: ListStyle = 'brackets'): string {
  if (isList(value)) return list(value, listStyle);
  if (typeof value !== 'object') return typeof value === 'string' ? scalar(value) : String(value);
  const lines = Object.entries(value).map(([key, inner]) =>
    fieldLines(scalar(key), printValue(inner, listStyle)),
  );
  return lines.length === 0 ? '{}' : `\n${lines.join('\n').replace(/^/gm, '  ')}`;
}

export function fieldLines(key: string, source: string): string {
  return `${key}:${source.startsWith('\n') ? '' : ' '}${source}`;
}

export function headerText(fields: readonly PrintedField[]): string {
  const lines = new Map<string, string>();
  for (const [key, source] of fields) {
    const [parent = key, child] = key.split('.');
    const line = child
      ? `${lines.get(parent) ?? `${parent}:`}\n  ${child}: ${source}`
      : fieldLines(key, source);
    lines.set(parent, line);
  }
  return `${[...lines.values()].join('\n')}\n`;
}

export function definitionText(fields: readonly PrintedField[], body: string): string {
  return `---\n${headerText(fields)}---\n${body === '' ? '' : `\n${body}\n`}`;
}
