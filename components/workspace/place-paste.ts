import { faultOfNewPath } from '@/lib/assist/new-path';
import { type FileChange, textFile, withChanges } from '@/lib/workspace/files';
import type { FileSwap } from '@/lib/workspace/history/steps';
import { withoutEdit } from '@/lib/workspace/history/travel';
import { applyChanges } from './actions';
import { showInEditor } from './navigation';
import { workspaceStore } from './store';

/** What the text did when it was pasted into the editor, so that it can be taken out again. */
export interface PasteOrigin {
  edit: FileSwap;
  wasStarter: boolean;
}

/** The starter makes way, or its files would all be reported under the pasted file's host. */
function clearingFor(origin?: PasteOrigin): FileChange[] {
  const { files, isStarter } = workspaceStore.getState();
  if (isStarter || origin?.wasStarter)
    return [...files.keys()].map((path) => ({ path, content: null }));
  if (!origin) return [];
  const { path } = origin.edit;
  const content = withoutEdit(origin.edit, files.get(path) ?? null);
  return content === undefined ? [] : [{ path, content }];
}

export function faultOfPastePath(path: string, origin?: PasteOrigin): string | null {
  return faultOfNewPath(withChanges(workspaceStore.getState().files, clearingFor(origin)), path);
}

export function placePaste(
  text: string,
  { path, hostId }: { path: string; hostId?: string },
  origin?: PasteOrigin,
): void {
  const others = clearingFor(origin).filter((change) => change.path !== path);
  applyChanges([...others, { path, content: textFile(text) }], { hostId });
  showInEditor(path);
}
