// The page's copy of what is on disk.
import { create } from 'zustand';
import type { Bases, Disk } from '@/lib/project/merge';
import { fromWire, type Snapshot } from '@/lib/project/protocol';
import { snapshotSince } from './api';
import { loadBases, storeBases } from './bases';

export interface Mirror extends Pick<Snapshot, 'name' | 'start' | 'revision' | 'unread'> {
  /** The project's draft; null until the server has answered. */
  draftId: string | null;
  disk: Disk;
  bases: Bases;
  /** Why the server cannot be reached. */
  failure: string | null;
}

const EMPTY: Mirror = {
  draftId: null,
  name: '',
  revision: 0,
  unread: [],
  disk: new Map(),
  bases: new Map(),
  failure: null,
};

export const useMirror = create<Mirror>(() => EMPTY);

let queue: Promise<unknown> = Promise.resolve();

/** One exchange with the server at a time, so that an old snapshot cannot undo a save. */
export function inTurn<Result>(exchange: () => Promise<Result>): Promise<Result> {
  const result = queue.then(exchange);
  queue = result.catch(() => undefined);
  return result;
}

function take({ id, name, start, revision, unread, changes }: Snapshot, before: Mirror): void {
  const draftId = `project-${id}`;
  const first = before.draftId === null && { draftId, name, start, bases: loadBases(draftId) };
  const disk = new Map(changes.length > 0 ? before.disk : []);
  for (const [path, file] of changes) {
    if (file) disk.set(path, { content: fromWire(file), version: file.version });
    else disk.delete(path);
  }
  const changed = changes.length > 0 && { disk };
  useMirror.setState({ ...before, ...first, ...changed, revision, unread, failure: null });
}

/** Brings the copy up to date, or makes it anew. Never rejects: a fault is kept as `failure`. */
export function refreshMirror({ isNewLaunch = false } = {}): Promise<void> {
  return inTurn(async () => {
    try {
      const snapshot = await snapshotSince(isNewLaunch ? 0 : useMirror.getState().revision);
      take(snapshot, isNewLaunch ? EMPTY : useMirror.getState());
    } catch (error) {
      useMirror.setState({ failure: (error as Error).message });
    }
  });
}

export function setBases(bases: Bases): void {
  const { draftId } = useMirror.getState();
  useMirror.setState({ bases });
  if (draftId !== null) storeBases(draftId, bases);
}
