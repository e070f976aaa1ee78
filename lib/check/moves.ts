import type { DiskFiles } from '../workspace/files';
import { folderOf } from '../workspace/paths';
import type { Move } from './finding';

const indexes = new WeakMap<DiskFiles, { size: number; folders: Set<string> }>();

function foldersIn(files: DiskFiles): Set<string> {
  const known = indexes.get(files);
  if (known?.size === files.size) return known.folders;
  const folders = new Set<string>();
  for (const path of files.keys()) {
    for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) folders.add(folder);
  }
  indexes.set(files, { size: files.size, folders });
  return folders;
}

/** Whether nothing is at the destination yet. */
export function canMove(files: DiskFiles, { to }: Move): boolean {
  return !files.has(to) && !foldersIn(files).has(to);
}

/** The path itself, then each folder above it. */
function withFolders(path: string): string[] {
  const paths: string[] = [];
  for (let at = path; at !== ''; at = folderOf(at)) paths.push(at);
  return paths;
}

/** The groups whose moves can all be made at once. Two clash when one starts or ends inside the other. */
export function independent<Group>(
  groups: readonly Group[],
  movesOf: (group: Group) => readonly Move[],
): Group[] {
  const claimed = new Set<string>();
  const holdsClaimed = new Set<string>();
  const clashes = (end: string): boolean =>
    holdsClaimed.has(end) || withFolders(end).some((path) => claimed.has(path));
  return groups.filter((group) => {
    const ends = movesOf(group).flatMap(({ from, to }) => [from, to]);
    if (ends.some(clashes)) return false;
    for (const end of ends) claimed.add(end);
    for (const path of ends.flatMap(withFolders)) holdsClaimed.add(path);
    return true;
  });
}

/** Tells where a path ends up after each of the moves in turn. */
export function followerOf(moves: readonly Move[]): (path: string) => string {
  const turnsByStart = new Map<string, number[]>();
  for (const [turn, { from }] of moves.entries()) {
    turnsByStart.set(from, [...(turnsByStart.get(from) ?? []), turn]);
  }

  function follow(path: string, lastTurn: number): string {
    const turns = withFolders(path).flatMap((start) => turnsByStart.get(start) ?? []);
    const turn = Math.min(...turns.filter((other) => other > lastTurn));
    const move = moves[turn];
    return move ? follow(`${move.to}${path.slice(move.from.length)}`, turn) : path;
  }
  return (path) => follow(path, -1);
}
