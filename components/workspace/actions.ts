import { toast } from '@/components/ui/toast';
import type { Range } from '@/lib/frontmatter/field';
import type { HostOptions } from '@/lib/hosts/host';
import { type FileChange, keepingModes, textFile, withChanges } from '@/lib/workspace/files';
import {
  type Direction,
  type History,
  NO_HISTORY,
  record,
  reverseOf,
  travel,
} from '@/lib/workspace/history';
import { type ImportRecord, withImport } from '@/lib/workspace/origin';
import { baseName } from '@/lib/workspace/paths';
import { choiceIn } from '@/lib/workspace/sandbox-choice';
import { changesBetween, fromDiskAfter, type WorkspaceState } from '@/lib/workspace/state';
import { type Session, starterOf, workspaceStore } from './store';

const { getState, setState } = workspaceStore;

function firstPath({ files }: Pick<WorkspaceState, 'files'>): string | null {
  return files.keys().next().value ?? null;
}

/** Replaces the workspace and forgets its history. An unknown host or open path is not taken. */
export function loadWorkspace(workspace: WorkspaceState, { isStarter = false } = {}): void {
  const session = getState();
  const { files, hostId, options, openPath, scenario, fromDisk, origin } = workspace;
  setState({
    files,
    options,
    scenario,
    fromDisk,
    origin,
    isStarter,
    hostId: session.hosts.some(({ id }) => id === hostId) ? hostId : session.hostId,
    openPath: openPath !== null && files.has(openPath) ? openPath : firstPath(workspace),
    lastChanges: changesBetween(session.files, files),
    loads: session.loads + 1,
    history: NO_HISTORY,
    reveal: null,
  });
}

/** Where the open file went, when these changes removed it. */
function successorOf(
  { files, openPath }: Session,
  changes: readonly FileChange[],
): string | undefined {
  const created = changes.filter(({ path, content }) => content !== null && !files.has(path));
  const successor =
    created.find(({ content }) => content === files.get(openPath ?? '')) ??
    created.find(({ path }) => baseName(path) === baseName(openPath ?? '')) ??
    created[0];
  return successor?.path;
}

function commit(
  changes: readonly FileChange[],
  history: History,
  open = getState().openPath,
): void {
  const session = getState();
  const files = withChanges(session.files, changes);
  const openPath =
    open !== null && files.has(open)
      ? open
      : (successorOf(session, changes) ?? firstPath({ files }));
  const fromDisk = fromDiskAfter(session, changes);
  setState({ files, openPath, fromDisk, history, lastChanges: changes, isStarter: false });
}

/** Takes on what another tab made of this same workspace, as a step that can be undone. */
export function followWorkspace(workspace: WorkspaceState, { isStarter = false } = {}): void {
  const { files, openPath: _theirs, ...rest } = workspace;
  applyChanges(changesBetween(getState().files, files));
  setState({ ...rest, isStarter });
}

/** Call it before adding files that were read from the user's disk. */
export function markFromDisk(paths: Iterable<string>): void {
  setState(({ fromDisk }) => ({ fromDisk: new Set([...fromDisk, ...paths]) }));
}

export function noteImport(record: ImportRecord): void {
  setState(({ origin }) => ({ origin: withImport(origin, record) }));
}

interface ChangeOptions {
  /** Says what was done, in a toast that offers Undo. */
  message?: string;
  /** A file to open afterwards. Otherwise the open file stays open, and is followed if it moves. */
  open?: string;
  /** A host to switch to with the changes. The toast's Undo switches back. */
  hostId?: string;
}

/** Makes any number of changes as one undoable step. */
export function applyChanges(
  changes: readonly FileChange[],
  { message, open, hostId }: ChangeOptions = {},
): void {
  if (changes.length === 0) return;
  const { files, history, loads, openPath, hostId: formerHostId } = getState();
  commit(keepingModes(files, changes), record(history, files, changes), open);
  if (hostId !== undefined) setState({ hostId });
  if (message === undefined) return;

  const reverse = reverseOf(files, changes);
  function undo(): void {
    // A step of its own, so that whatever was typed in the meantime can be brought back.
    if (getState().loads === loads)
      applyChanges(reverse, { open: openPath ?? undefined, hostId: hostId && formerHostId });
    else toast('That change was made in another workspace.');
  }
  toast(message, { action: { label: 'Undo', run: undo } });
}

/** An edit from the keyboard, which shares an undo step with those just before it. */
export function typeInFile(path: string, text: string): void {
  const { files, history } = getState();
  const changes = keepingModes(files, [{ path, content: textFile(text) }]);
  commit(changes, record(history, files, changes, performance.now()));
}

/** Undoes or redoes in one file, or else in the whole workspace. */
export function stepHistory(direction: Direction, path?: string): void {
  const { files, history } = getState();
  const step = travel(history, direction, files, path);
  if (step) commit(step.changes, step.history);
}

/** Does not change view; `showInEditor` does. */
export function openFile(path: string, range?: Range): void {
  if (getState().files.has(path)) setState({ openPath: path, reveal: range ?? null });
}

export function clearReveal(): void {
  setState({ reveal: null });
}

/** Files stay as they are, except that an untouched starter gives way to the new host's. */
export function setHost(hostId: string): void {
  const session = getState();
  if (!session.isStarter || choiceIn(session.scenario, session.hostId).yaml !== null) {
    setState({ hostId, isStarter: false });
    return;
  }
  const { files, openPath } = starterOf(session, hostId);
  setState({ hostId, files, openPath, lastChanges: changesBetween(session.files, files) });
}

/** Replaces the current host's options. */
export function setOptions(hostOptions: HostOptions): void {
  setState(({ options, hostId }) => ({ options: { ...options, [hostId]: hostOptions } }));
}

export function setScenario(scenario: string | null): void {
  setState({ scenario });
}
