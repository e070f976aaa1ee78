// Keeps the page's files in step with those on disk, without ever giving up an unsaved edit.
import type { FileChange, FileContent, Files } from '../workspace/files';
import { isSameContent, versionOf } from '../workspace/version';

export type Disk = ReadonlyMap<string, { content: FileContent; version: string }>;

/** By path: the version on disk that the page's file started from. */
export type Bases = ReadonlyMap<string, string>;

/** A path at which the page and the disk differ. Null is no file. */
export interface Unsaved {
  path: string;
  mine: FileContent | null;
  onDisk: FileContent | null;
  /** Set when the disk has changed too since the edit began. */
  isConflict: boolean;
}

/** The disk's changes to files that the page has not edited, and the bases once they are made. */
export function followDisk(
  files: Files,
  disk: Disk,
  bases: Bases,
): { changes: FileChange[]; bases: Bases } {
  const changes: FileChange[] = [];
  const rebased = new Map(bases);
  for (const path of new Set([...disk.keys(), ...bases.keys()])) {
    const [mine, theirs, base] = [files.get(path), disk.get(path), bases.get(path)];
    if (theirs?.version === base) continue;
    if (!isSameContent(mine, theirs?.content)) {
      const isEdited = (mine && versionOf(mine)) !== base;
      if (isEdited) continue;
      changes.push({ path, content: theirs?.content ?? null });
    }
    if (theirs) rebased.set(path, theirs.version);
    else rebased.delete(path);
  }
  return { changes, bases: rebased };
}

export function unsavedIn(files: Files, disk: Disk, bases: Bases): Unsaved[] {
  return [...new Set([...files.keys(), ...disk.keys()])]
    .filter((path) => !isSameContent(files.get(path), disk.get(path)?.content))
    .map((path) => ({
      path,
      mine: files.get(path) ?? null,
      onDisk: disk.get(path)?.content ?? null,
      isConflict: disk.get(path)?.version !== bases.get(path),
    }));
}
