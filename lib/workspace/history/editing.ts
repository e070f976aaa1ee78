// The workspace while it is worked on. Every change to its files is made by `withFiles`.
import { type BasedChange, basesAfter } from '../bases';
import { type FileChange, withChanges } from '../files';
import { baseName } from '../paths';
import { changesBetween, fromDiskAfter, type WorkspaceState } from '../state';

export interface Editing extends WorkspaceState {
  /** What led to `files` from their previous value. */
  lastChanges: readonly FileChange[];
}

/** Where the open file went, when these changes removed it. */
function successorOf(
  { files, openPath }: WorkspaceState,
  changes: readonly FileChange[],
): string | undefined {
  const created = changes.filter(({ path, content }) => content !== null && !files.has(path));
  const successor =
    created.find(({ content }) => content === files.get(openPath ?? '')) ??
    created.find(({ path }) => baseName(path) === baseName(openPath ?? '')) ??
    created[0];
  return successor?.path;
}

/** Makes no step of it: that is for `withStep`, and only for what the user does. */
export function withFiles<State extends Editing>(
  state: State,
  changes: readonly BasedChange[],
  open = state.openPath,
): State {
  if (changes.length === 0) return state;
  const files = withChanges(state.files, changes);
  const openPath =
    open !== null && files.has(open)
      ? open
      : (successorOf(state, changes) ?? files.keys().next().value ?? null);
  const fromDisk = fromDiskAfter(state, changes);
  const bases = basesAfter(state, changes);
  return { ...state, files, openPath, fromDisk, bases, lastChanges: changes };
}

/** Takes on what another tab made of this same workspace, except for which file it has open. */
export function withTheirs<State extends Editing>(state: State, theirs: WorkspaceState): State {
  const { files, openPath: _theirs, ...rest } = theirs;
  return { ...withFiles(state, changesBetween(state.files, files)), ...rest };
}
