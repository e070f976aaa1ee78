import { useEffect, useMemo } from 'react';
import { useLazyEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { useWorkspace } from '@/components/workspace/store';
import { addedPaths, type Unsaved, unsavedIn } from '@/lib/project/unsaved';
import { refreshMirror, useMirror } from './mirror';

const POLL_MS = 700;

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

/** Every change that is not on disk, from the keystroke that makes it. */
export function useUnsaved(): Unsaved[] {
  const files = useWorkspace((page) => page.files);
  const bases = useWorkspace((page) => page.bases);
  const fromDisk = useWorkspace((page) => page.fromDisk);
  const disk = useMirror((mirror) => mirror.disk);
  const project = useMemo(() => ({ files, bases, fromDisk }), [files, bases, fromDisk]);
  const { data: unservable } = useLazyEngineQuery('unservableAmong', addedPaths(project, disk));
  return useMemo(() => unsavedIn(project, disk, new Set(unservable)), [project, disk, unservable]);
}
