// How a policy's rule picks out some uses of a tool. Patterns are plain data, as policies are.

import ignore from 'ignore';
import { oncePer } from '../util/once-per';
import { isWithin } from './runtime/places';

export type Pattern =
  /** For a command, a domain or a name. `*` matches any text. */
  | { syntax: 'wildcard'; anyOf: readonly string[] }
  /** For a path below the absolute folder `root`, in any letter case. */
  | { syntax: 'gitignore'; root: string; lines: readonly string[] }
  /** For a path that lies in none of these absolute folders. */
  | { syntax: 'outside'; folders: readonly string[] };

/** Takes linear time, which a regular expression with many stars would not. */
export function matchesWildcard(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return pattern === text;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of middle) {
    const index = text.indexOf(piece, position);
    if (index < 0) return false;
    position = index + piece.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}

const matcherOf = oncePer((lines: readonly string[]) =>
  ignore({ allowRelativePaths: true }).add(lines),
);

/** `path` is absolute. */
export function matchesPattern(pattern: Pattern, text?: string, path?: string): boolean {
  if (pattern.syntax === 'wildcard') {
    return text !== undefined && pattern.anyOf.some((one) => matchesWildcard(one, text));
  }
  if (path === undefined) return false;
  if (pattern.syntax === 'outside') return !pattern.folders.some((one) => isWithin(one, path));
  const inner = path.slice(pattern.root.length).replace(/^\//, '');
  return isWithin(pattern.root, path) && inner !== '' && matcherOf(pattern.lines).ignores(inner);
}
