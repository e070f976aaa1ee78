import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { ScriptReader } from '../audit/scripts';
import { barOn } from '../import/select';
import { LIMITS } from '../workspace/limits';
import { foldersAbove, isInHome, leavesRoot } from '../workspace/paths';
import type { Roots } from './disk';
import { ignoreTestIn } from './git-ignore';
import { readDiskFile, unread } from './read';

/** An audit prints these. So it reads none outside the project or ignored by git, which may hold keys. */
export function scriptReaderFor(roots: Roots): ScriptReader {
  const isIgnored = ignoreTestIn(roots.project);
  return (path) => {
    const diskPath = join(roots.project, path);
    if (isInHome(path) || !existsSync(diskPath) || !statSync(diskPath).isFile()) return undefined;
    const real = relative(roots.project, realpathSync(diskPath)).split(sep).join('/');
    if (leavesRoot(real) || barOn(real) !== null)
      return unread('It lies outside the project, or may hold keys.');
    const isAnyIgnored = [real, ...foldersAbove(real).map((folder) => `${folder}/`)].some(
      isIgnored,
    );
    return isAnyIgnored
      ? unread('Git ignores it.')
      : readDiskFile(diskPath, LIMITS.definitionBytes);
  };
}
