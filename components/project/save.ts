import { create } from 'zustand';
import { toast } from '@/components/ui/toast';
import { followProject } from '@/components/workspace/actions';
import { callEngine } from '@/components/workspace/engine/client';
import { workspaceStore } from '@/components/workspace/store';
import { withWritten } from '@/lib/project/merge';
import { addedPaths, type Unsaved, unsavedIn, writesAmong } from '@/lib/project/unsaved';
import { counted } from '@/lib/util/wording';
import { type FileChange, type FileContent, withChanges } from '@/lib/workspace/files';
import { versionOf } from '@/lib/workspace/version';
import { replaceFile } from './api';
import { inTurn, isProjectOpen, readDisk, useMirror } from './mirror';

interface Refusal {
  /** The content that was refused. */
  mine: FileContent | null;
  message: string;
}

/** By path: why its last save failed. */
export const useRefusals = create<{ refusals: ReadonlyMap<string, Refusal> }>(() => ({
  refusals: new Map(),
}));

/** Each file replaces only what was on disk when the user was shown it. Resolves to how many did. */
async function write(chosen: readonly Unsaved[]): Promise<number> {
  const refusals = new Map(useRefusals.getState().refusals);
  const written: FileChange[] = [];
  let hasFailed = false;
  for (const { path, mine, onDisk, wasRemoved } of writesAmong(chosen)) {
    // The write that failed may have been this file's move to another place.
    if (hasFailed && wasRemoved && mine) continue;
    try {
      await replaceFile(path, mine, onDisk ? versionOf(onDisk) : undefined);
      refusals.delete(path);
      written.push({ path, content: mine });
    } catch (error) {
      hasFailed = true;
      refusals.set(path, { mine, message: (error as Error).message });
    }
  }
  useRefusals.setState({ refusals });
  // At once, or typing that went on during the save would be taken for a clash with it.
  useMirror.setState(({ disk }) => ({ disk: withChanges(disk, written) }));
  if (isProjectOpen()) followProject((state) => withWritten(state, written));
  await readDisk();
  return written.length;
}

export function saveFiles(chosen: readonly Unsaved[]): Promise<number> {
  return inTurn(() => write(chosen));
}

async function findUnsaved(): Promise<Unsaved[]> {
  const page = workspaceStore.getState();
  const { disk } = useMirror.getState();
  const added = addedPaths(page, disk);
  // Without the engine, the server still refuses what it does not write, and says why.
  const unservable = await callEngine('unservableAmong', added).catch(() => []);
  return unsavedIn(page, disk, new Set(unservable));
}

/** Saves what needs no decision. False when the user should see what is left. */
export function savePlainEdits(): Promise<boolean> {
  return inTurn(async () => {
    await readDisk();
    if (!isProjectOpen()) return true;
    const unsaved = await findUnsaved();
    const saved = await write(unsaved.filter(({ kind }) => kind === 'edit'));
    if (saved === 0) return unsaved.length === 0;
    const left = unsaved.filter(({ kind }) => kind === 'unservable').length;
    const rest = left > 0 ? ` Left in this browser only: ${counted(left, 'file')}.` : '';
    toast(`Saved ${counted(saved, 'file')} to disk.${rest}`);
    return saved + left === unsaved.length;
  });
}
