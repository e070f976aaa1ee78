// What is in the page and not on disk, and which of it may be saved.
import { isSkillFileName } from '../model/location';
import { type BasedChange, baseOf, isAsBase } from '../workspace/bases';
import type { FileContent, Files } from '../workspace/files';
import type { WorkspaceState } from '../workspace/state';
import { isSameContent } from '../workspace/version';

/** A change in the page that the disk does not have. Null is no file. */
export interface Unsaved {
  path: string;
  mine: FileContent | null;
  onDisk: FileContent | null;
  /** `clash`: the disk has changed too. `unservable`: `serve` does not write such a file. */
  kind: 'edit' | 'deletion' | 'clash' | 'unservable';
  wasRemoved?: boolean;
  /** Where the disk's file may have been moved to, while that is not on disk itself. */
  waitsFor?: string;
}

type Project = Pick<WorkspaceState, 'files' | 'bases' | 'fromDisk'>;

/** The page's files that the disk has no path for. Only these can be out of the server's reach. */
export function addedPaths({ files, bases = {} }: Project, disk: Files): string[] {
  return Object.keys(bases).filter((path) => files.has(path) && !disk.has(path));
}

export function unsavedIn(
  { files, bases = {}, fromDisk }: Project,
  disk: Files,
  unservable: ReadonlySet<string>,
): Unsaved[] {
  const unsaved = Object.entries(bases).flatMap(([path, base]): Unsaved[] => {
    const [mine = null, onDisk = null] = [files.get(path), disk.get(path)];
    if (isSameContent(mine, onDisk)) return [];
    const entry = { path, mine, onDisk, wasRemoved: base?.wasRemoved };
    if (!onDisk && unservable.has(path)) return [{ ...entry, kind: 'unservable' }];
    if (!isAsBase(onDisk, base)) return [{ ...entry, kind: 'clash' }];
    return [{ ...entry, kind: mine ? 'edit' : 'deletion' }];
  });
  // A move is a write and a removal, and the old file must stay until the new one is there.
  const writes = unsaved.filter(
    ({ path, mine, kind }) => mine !== null && (kind !== 'unservable' || fromDisk.has(path)),
  );
  const stuck = writes.find(({ kind }) => kind !== 'edit');
  return unsaved.map((entry) => {
    if (entry.mine === null) return { ...entry, waitsFor: writes[0]?.path };
    return entry.kind === 'edit' && entry.wasRemoved ? { ...entry, waitsFor: stuck?.path } : entry;
  });
}

/** What replaces a moved file comes late. The server takes a skill's files only while it is there. */
function orderOf({ path, mine, wasRemoved }: Unsaved): number {
  if (isSkillFileName(path) && mine === null) return 2;
  if (wasRemoved) return 1;
  return isSkillFileName(path) ? -1 : 0;
}

/** Those of the chosen that may go to disk now, in the order in which they must. */
export function writesAmong(chosen: readonly Unsaved[]): Unsaved[] {
  return chosen
    .filter(({ kind, waitsFor }) => kind !== 'unservable' && waitsFor === undefined)
    .sort((left, right) => orderOf(left) - orderOf(right));
}

/** Where the base is a reason not to save, the step moves it, so that Undo brings that back too. */
export function discardOf({ path, onDisk, kind, wasRemoved }: Unsaved): BasedChange {
  const movesBase = kind === 'clash' || wasRemoved;
  return { path, content: onDisk, base: movesBase ? baseOf(onDisk) : undefined };
}
