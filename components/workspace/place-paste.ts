import { faultOfNewPath } from '@/lib/assist/new-path';
import { type FileChange, textFile, withChanges } from '@/lib/workspace/files';
import { applyChanges } from './actions';
import { showInEditor } from './navigation';
import { workspaceStore } from './store';

/** Where the text went when it was pasted into the editor, and how to take it out again. */
export interface PasteOrigin {
  takeBack: FileChange;
  wasStarter: boolean;
}

/** The starter makes way, or its files would all be reported under the pasted file's host. */
function clearingFor(origin?: PasteOrigin): FileChange[] {
  const { files, isStarter } = workspaceStore.getState();
  if (isStarter || origin?.wasStarter)
    return [...files.keys()].map((path) => ({ path, content: null }));
  return origin ? [origin.takeBack] : [];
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
