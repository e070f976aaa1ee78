import { create } from 'zustand';
import { toast } from '@/components/ui/toast';
import { isSkillFileName } from '@/lib/hosts/location';
import type { Unsaved } from '@/lib/project/merge';
import { versionOf } from '@/lib/workspace/version';
import { counted } from '@/lib/workspace/wording';
import { replaceFile } from './api';
import { inTurn, refreshMirror, setBases, useMirror } from './mirror';
import { findUnsaved } from './use-disk';

/** By path: why its last save failed. */
export const useRefusals = create<{ refusals: ReadonlyMap<string, string> }>(() => ({
  refusals: new Map(),
}));

/** The server takes a skill's other files only while its skill file is there. */
function orderOf({ path, mine }: Unsaved): number {
  if (!isSkillFileName(path)) return 0;
  return mine ? -1 : 1;
}

/** Each file replaces only what was on disk when the user was shown it. Resolves to how many did. */
export async function saveFiles(unsaved: readonly Unsaved[]): Promise<number> {
  const saved = await inTurn(async () => {
    const refusals = new Map(useRefusals.getState().refusals);
    const done: Unsaved[] = [];
    for (const entry of unsaved.toSorted((left, right) => orderOf(left) - orderOf(right))) {
      const { path, mine, onDisk } = entry;
      try {
        await replaceFile(path, mine, onDisk ? versionOf(onDisk) : undefined);
        refusals.delete(path);
        done.push(entry);
      } catch (error) {
        refusals.set(path, (error as Error).message);
      }
    }
    useRefusals.setState({ refusals });
    noteSaved(done);
    return done.length;
  });
  await refreshMirror();
  return saved;
}

/** At once, or typing that goes on during a save would be taken for a conflict with it. */
function noteSaved(saved: readonly Unsaved[]): void {
  const disk = new Map(useMirror.getState().disk);
  const bases = new Map(useMirror.getState().bases);
  for (const { path, mine } of saved) {
    if (mine) {
      disk.set(path, { content: mine, version: versionOf(mine) });
      bases.set(path, versionOf(mine));
    } else {
      disk.delete(path);
      bases.delete(path);
    }
  }
  useMirror.setState({ disk });
  setBases(bases);
}

/** Saves what needs no decision. False when a conflict, a deletion or a refusal is left. */
export function savePlainEdits(): Promise<boolean> {
  // One at a time, or a second press of the key would conflict with the first.
  return navigator.locks.request('rolecall.save', async () => {
    await refreshMirror();
    const unsaved = await findUnsaved();
    const saved = await saveFiles(unsaved.filter(({ mine, isConflict }) => mine && !isConflict));
    if (saved > 0) toast(`Saved ${counted(saved, 'file')} to disk.`);
    return saved === unsaved.length;
  });
}
