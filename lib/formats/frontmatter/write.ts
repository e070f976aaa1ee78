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

/** A whole file, from keys and their values as source text. `parent.child` keys are nested. */
export function definitionText(
  entries: readonly (readonly [string, string])[],
  body: string,
): string {
  const lines = new Map<string, string>();
  for (const [key, value] of entries) {
    const [parent = key, child] = key.split('.');
    const line = child
      ? `${lines.get(parent) ?? `${parent}:`}\n  ${child}: ${value}`
      : `${key}:${value.startsWith('\n') ? '' : ' '}${value}`;
    lines.set(parent, line);
  }
  return `---\n${[...lines.values()].join('\n')}\n---\n${body === '' ? '' : `\n${body}\n`}`;
}
