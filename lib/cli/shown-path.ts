import { isAbsolute, relative, sep } from 'node:path';
import { isInHome, leavesRoot } from '../workspace/paths';
import { diskPathOf, type Roots } from './disk';
import { repositoryOf } from './git-ignore';

const workingDirectory = process.cwd();

/** The path as a shell in the working directory would take it. */
export function shownPathOf(roots: Roots, path: string): string {
  if (roots.shownAs !== undefined && !isInHome(path)) return `${roots.shownAs}/${path}`;
  const diskPath = diskPathOf(roots, path);
  const fromHere = relative(workingDirectory, diskPath);
  const isFarAway = fromHere.startsWith(`..${sep}..`) || isAbsolute(fromHere);
  const shown = (isFarAway ? diskPath : fromHere).split(sep).join('/');
  return path.endsWith('/') && !shown.endsWith('/') ? `${shown || '.'}/` : shown;
}

/** Gives paths from the root of the project's repository. Outside one, they are shown as usual. */
export function repositoryPathsIn(roots: Roots): (path: string) => string {
  const repository = repositoryOf(roots.project);
  return (path) => {
    const inner = repository && relative(repository, diskPathOf(roots, path));
    return inner && !leavesRoot(inner) ? inner.split(sep).join('/') : shownPathOf(roots, path);
  };
}
