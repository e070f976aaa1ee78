// The page's copy of what is on disk.
import { create } from 'zustand';
import { openDraft } from '@/components/drafts/open-draft';
import { useDraftStatus } from '@/components/drafts/status';
import { followProject } from '@/components/workspace/actions';
import { draftIdOf } from '@/lib/project/draft-id';
import { followDisk } from '@/lib/project/merge';
import { fromWire, type Snapshot } from '@/lib/project/protocol';
import { type Files, withChanges } from '@/lib/workspace/files';
import { snapshotSince } from './api';

export interface Mirror extends Pick<Snapshot, 'name' | 'start' | 'revision' | 'unread'> {
  /** The project's draft; null until the server has answered. */
  draftId: string | null;
  disk: Files;
  /** Why the server cannot be reached. */
  failure: string | null;
}

const EMPTY: Mirror = {
  draftId: null,
  name: '',
  revision: 0,
  unread: [],
  disk: new Map(),
  failure: null,
};

export const useMirror = create<Mirror>(() => EMPTY);

export function isProjectOpen(): boolean {
  return useDraftStatus.getState().id === useMirror.getState().draftId;
}

/**
 * One exchange with the server at a time among all tabs, each from where the last left the draft.
 * So an old snapshot cannot undo a save, and two tabs never take in two versions of the disk.
 */
export function inTurn<Result>(exchange: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request('rolecall.disk', async () => {
    await openDraft.refresh();
    const result = await exchange();
    await openDraft.whenSaved();
    return result;
  });
}

function take({ id, name, start, revision, unread, changes }: Snapshot, before: Mirror): void {
  const first = before.draftId === null && { draftId: draftIdOf(id), name, start };
  const arrived = changes.map(([path, file]) => ({ path, content: file && fromWire(file) }));
  const disk = arrived.length > 0 ? withChanges(before.disk, arrived) : before.disk;
  useMirror.setState({ ...before, ...first, disk, revision, unread, failure: null });
}

/** Brings the copy, and the project if it is open, up to date. Call it only within a turn. */
export async function readDisk({ isNewLaunch = false } = {}): Promise<void> {
  try {
    const snapshot = await snapshotSince(isNewLaunch ? 0 : useMirror.getState().revision);
    take(snapshot, isNewLaunch ? EMPTY : useMirror.getState());
  } catch (error) {
    useMirror.setState({ failure: (error as Error).message });
    return;
  }
  if (isProjectOpen()) followProject((state) => followDisk(state, useMirror.getState().disk));
}

/** Never rejects: a fault is kept as `failure`. */
export function refreshMirror(options?: { isNewLaunch: boolean }): Promise<void> {
  return inTurn(() => readDisk(options));
}
