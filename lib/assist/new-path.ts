import { isSkillFileName } from '../hosts/location';
import type { FileChange, Files } from '../workspace/files';
import { changesOfMoves, movesWithFolder } from '../workspace/moves';
import { folderOf, pathAndFolders } from '../workspace/paths';

/** Why no new file can have this path; null when one can. Text in backticks is code. */
export function faultOfNewPath(files: Files, path: string): string | null {
  if (path === '' || path === '~' || path.endsWith('/')) return 'Give the file a name.';
  if (/[\p{Cc}\\]/u.test(path)) return 'Use `/` between folders, and no control characters.';
  if (path.split('/').some((segment) => ['', '.', '..'].includes(segment))) {
    return 'Start at the project root or at `~/`, and leave out `.`, `..` and doubled slashes.';
  }
  const taken = pathAndFolders(path).find((place) => files.has(place));
  if (taken) return `There is already a file at \`${taken}\`.`;
  const isFolder = [...files.keys()].some((other) => other.startsWith(`${path}/`));
  return isFolder ? `\`${path}\` is a folder.` : null;
}

export interface MovePlan {
  changes: FileChange[];
  /** How many other files go along. */
  supporting: number;
  /** Why the move cannot be made. */
  fault: string | null;
}

/** A skill that changes folder takes its supporting files along. */
export function planMove(files: Files, from: string, to: string): MovePlan {
  const inside = `${folderOf(from)}/`;
  const others = [...files.keys()].filter((path) => path !== from && path.startsWith(inside));
  const takesFolder = [from, to].every(isSkillFileName) && !others.some(isSkillFileName);
  const changes = changesOfMoves(files, takesFolder ? movesWithFolder(from, to) : [{ from, to }]);
  const arrivals = changes.filter(({ content }) => content !== null);
  const fault = arrivals.map(({ path }) => faultOfNewPath(files, path)).find(Boolean) ?? null;
  return { changes, supporting: Math.max(arrivals.length - 1, 0), fault };
}
