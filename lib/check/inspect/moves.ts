import type { DiskFiles } from '../../workspace/files';
import type { Move } from '../../workspace/moves';
import { foldersAbove, pathAndFolders } from '../../workspace/paths';

const indexes = new WeakMap<DiskFiles, { size: number; folders: Set<string> }>();

function foldersIn(files: DiskFiles): Set<string> {
  const known = indexes.get(files);
  if (known?.size === files.size) return known.folders;
  const folders = new Set<string>();
  for (const path of files.keys()) {
    for (const folder of foldersAbove(path)) folders.add(folder);
  }
  indexes.set(files, { size: files.size, folders });
  return folders;
}

/** Whether nothing is at the destination yet. */
export function canMove(files: DiskFiles, { to }: Move): boolean {
  return !files.has(to) && !foldersIn(files).has(to);
}

/** The groups whose moves can all be made at once. Two clash when one starts or ends inside the other. */
export function independent<Group>(
  groups: readonly Group[],
  movesOf: (group: Group) => readonly Move[],
): Group[] {
  const claimed = new Set<string>();
  const holdsClaimed = new Set<string>();
  const clashes = (end: string): boolean =>
    holdsClaimed.has(end) || pathAndFolders(end).some((path) => claimed.has(path));
  return groups.filter((group) => {
    const ends = movesOf(group).flatMap(({ from, to }) => [from, to]);
    if (ends.some(clashes)) return false;
    for (const end of ends) claimed.add(end);
    for (const path of ends.flatMap(pathAndFolders)) holdsClaimed.add(path);
    return true;
  });
}
