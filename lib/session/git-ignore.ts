import ignore, { type Ignore } from 'ignore';
import { foldersAbove, pathBelow, pathWithin } from '../workspace/paths';

export const IGNORE_FILE = '.gitignore';

/** Takes a file's path, or a folder's with a final `/`. */
export type IgnoreTest = (path: string) => boolean;

/** As git decides it: the nearest ignore file that says anything of a path has the last word. */
export function ignoreTestFor(textOf: (path: string) => string | null): IgnoreTest {
  const rulesByFolder = new Map<string, Ignore | null>();

  function rulesIn(folder: string): Ignore | null {
    if (!rulesByFolder.has(folder)) {
      const text = textOf(pathWithin(folder, IGNORE_FILE));
      const options = { ignorecase: false, allowRelativePaths: true };
      rulesByFolder.set(folder, text === null ? null : ignore(options).add(text));
    }
    return rulesByFolder.get(folder) ?? null;
  }

  return (path) => {
    for (const folder of [...foldersAbove(path.replace(/\/$/, '')), '']) {
      const result = rulesIn(folder)?.test(pathBelow(folder, path));
      if (result?.ignored || result?.unignored) return result.ignored;
    }
    return false;
  };
}
