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

/** Where `path` ends up after each of the moves in turn. */
export function movedPath(path: string, moves: readonly Move[]): string {
  let moved = path;
  for (const { from, to } of moves) {
    if (moved === from || moved.startsWith(`${from}/`)) moved = `${to}${moved.slice(from.length)}`;
  }
  return moved;
}
