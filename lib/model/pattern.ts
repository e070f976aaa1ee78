// How a policy's rule picks out some uses of a tool. Patterns are plain data, as policies are.

import ignore from 'ignore';
import { relative } from 'pathe';
import { oncePer } from '../util/once-per';
import { isWithin, PROJECT_ROOT } from './runtime/places';

export type Pattern =
  /** For a command, a domain or a name. `*` matches any text. */
  | { syntax: 'wildcard'; anyOf: readonly string[] }
  /** For a text, or a path from the project root. `*` matches any text, and `?` one character. */
  | { syntax: 'loose-glob'; on: 'text' | 'path'; anyOf: readonly string[] }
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

/** Goes back only to the last star, so many stars cost no more than one. */
export function matchesLooseGlob(pattern: string, text: string): boolean {
  let [inPattern, inText, afterStar, starEnd] = [0, 0, -1, 0];
  while (inText < text.length) {
    const wanted = pattern[inPattern];
    if (wanted === '*') [afterStar, starEnd] = [++inPattern, inText];
    else if (wanted === '?' || wanted === text[inText])
      [inPattern, inText] = [inPattern + 1, inText + 1];
    else if (afterStar >= 0) [inPattern, inText] = [afterStar, ++starEnd];
    else return false;
  }
  return /^\**$/.test(pattern.slice(inPattern));
}

const matcherOf = oncePer((lines: readonly string[]) =>
  ignore({ allowRelativePaths: true }).add(lines),
);

/** `path` is absolute. */
export function matchesPattern(pattern: Pattern, text?: string, path?: string): boolean {
  if (pattern.syntax === 'wildcard') {
    return text !== undefined && pattern.anyOf.some((one) => matchesWildcard(one, text));
  }
  if (pattern.syntax === 'loose-glob') {
    const subject = pattern.on === 'text' ? text : path && relative(PROJECT_ROOT, path);
    return subject !== undefined && pattern.anyOf.some((one) => matchesLooseGlob(one, subject));
  }
  if (path === undefined) return false;
  if (pattern.syntax === 'outside') return !pattern.folders.some((one) => isWithin(one, path));
  const inner = path.slice(pattern.root.length).replace(/^\//, '');
  return isWithin(pattern.root, path) && inner !== '' && matcherOf(pattern.lines).ignores(inner);
}
