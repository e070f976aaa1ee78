import { useEffect, useState } from 'react';
import { applyChanges, markFromDisk } from '@/components/workspace/actions';
import { callEngine } from '@/components/workspace/engine/client';
import { useWorkspace, workspaceStore } from '@/components/workspace/store';
import { followDisk, type Unsaved, unsavedIn } from '@/lib/project/merge';
import { refreshMirror, setBases, useMirror } from './mirror';

const POLL_MS = 700;
const TYPING_PAUSE_MS = 150;

/** Asks the server for changes while the tab can be seen, until it fails to answer. */
export function usePolling(): void {
  const isConnected = useMirror(({ failure }) => failure === null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = isConnected;
    async function poll(): Promise<void> {
      if (!document.hidden) await refreshMirror();
      if (isWanted) timer = setTimeout(poll, POLL_MS);
    }
    if (isWanted) void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [isConnected]);
}

function takeDiskChanges(): void {
  const { disk, bases: before } = useMirror.getState();
  const { changes, bases } = followDisk(workspaceStore.getState().files, disk, before);
  if (changes.length > 0) markFromDisk(changes.map(({ path }) => path));
  applyChanges(changes);
  const hasMoved =
    bases.size !== before.size || [...bases].some(([path, base]) => before.get(path) !== base);
  if (hasMoved) setBases(bases);
}

/** Leaves out the page's own files that no host reads, such as a mock project's. */
export async function findUnsaved(): Promise<Unsaved[]> {
  takeDiskChanges();
  const { disk, bases } = useMirror.getState();
  const unsaved = unsavedIn(workspaceStore.getState().files, disk, bases);
  const added = unsaved.filter(({ onDisk }) => onDisk === null).map(({ path }) => path);
  const servable = new Set(added.length > 0 ? await callEngine('servableAmong', added) : []);
  return unsaved.filter(({ path, onDisk }) => onDisk !== null || servable.has(path));
}

/** Brings the disk's changes into the page, and lists the page's that are not on disk. */
export function useUnsaved(): Unsaved[] {
  const files = useWorkspace((session) => session.files);
  const disk = useMirror((mirror) => mirror.disk);
  const [unsaved, setUnsaved] = useState<Unsaved[]>([]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `findUnsaved` reads both from their stores
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      // The engine's own banner reports a failure.
      const found = await findUnsaved().catch(() => null);
      if (isWanted && found) setUnsaved(found);
    }, TYPING_PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [files, disk]);
  return unsaved;
}
