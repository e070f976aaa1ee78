import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { ScriptReader } from '../audit/autoruns';
import { LIMITS } from '../workspace/limits';
import { isInHome } from '../workspace/paths';
import type { Roots } from './disk';
import { ignoreTestIn } from './git-ignore';
import { readDiskFile, unread } from './read';

/** An audit prints these. So it reads none that git ignores or that a link leads to, which may hold keys. */
export function scriptReaderFor({ project }: Roots): ScriptReader {
  const isIgnored = ignoreTestIn(project);
  return (path) => {
    const diskPath = join(project, path);
    if (isInHome(path) || !existsSync(diskPath)) return undefined;
    const isPlain = realpathSync(diskPath) === diskPath && diskPath.startsWith(join(project, sep));
    if (!isPlain) return unread('It lies behind a symbolic link.');
    return isIgnored(path)
      ? unread('Git ignores it.')
      : readDiskFile(diskPath, LIMITS.definitionBytes);
  };
}
