import { dismissToast, toast } from '@/components/ui/toast';
import type { Range } from '@/lib/formats/field';
import type { HostOptions } from '@/lib/model/call';
import type { BasedChange } from '@/lib/workspace/bases';
import { type Files, keepingModes, textFile } from '@/lib/workspace/files';
import { type Editing, withTheirs } from '@/lib/workspace/history/editing';
import {
  type Direction,
  NO_HISTORY,
  type StepOptions,
  type Undoable,
  withStep,
} from '@/lib/workspace/history/steps';
import { travel, type WhichStep } from '@/lib/workspace/history/travel';
import { type ImportRecord, withImport } from '@/lib/workspace/origin';
import { choiceIn } from '@/lib/workspace/sandbox-choice';
import { NO_SIMULATION, type ResolveTab, type Simulation } from '@/lib/workspace/simulation';
import { changesBetween, type WorkspaceState } from '@/lib/workspace/state';
import { hostOf, starterOf, workspaceStore } from './store';
import { describeRefusal, describeStep } from './travel-wording';

const { getState, setState } = workspaceStore;

function firstPath({ files }: Pick<WorkspaceState, 'files'>): string | null {
  return files.keys().next().value ?? null;
}

/** Replaces the workspace and forgets its history. An unknown host or open path is not taken. */
export function loadWorkspace(workspace: WorkspaceState, { isStarter = false } = {}): void {
  const page = getState();
  const { files, hostId, options, openPath, scenario, fromDisk, origin, bases } = workspace;
  setState({
    files,
    options,
    scenario,
    simulation: workspace.simulation,
    resolveTab: workspace.resolveTab,
    fromDisk,
    origin,
    bases,
    isStarter,
    openedFiles: files,
    hostId: page.hosts.some(({ id }) => id === hostId) ? hostId : page.hostId,
    openPath: openPath !== null && files.has(openPath) ? openPath : firstPath(workspace),
    lastChanges: changesBetween(page.files, files),
    loads: page.loads + 1,
    history: NO_HISTORY,
    reveal: null,
  });
}

/** Takes on what another tab made of this same workspace. That is no step of this tab's. */
export function followWorkspace(workspace: WorkspaceState, { isStarter = false } = {}): void {
  setState({ ...withTheirs(getState(), workspace), isStarter });
}

/** Takes in what has happened on disk, which is no step either. */
export function followProject(follow: (state: Editing) => Editing): void {
  setState(follow);
}

/** A served project was opened as it is on disk, whatever was left unsaved. */
export function markOpened(openedFiles: Files): void {
  setState({ openedFiles });
}

/** Call it before adding files that were read from the user's disk. */
export function markFromDisk(paths: Iterable<string>): void {
  setState(({ fromDisk }) => ({ fromDisk: new Set([...fromDisk, ...paths]) }));
}

export function noteImport(record: ImportRecord): void {
  setState(({ origin }) => ({ origin: withImport(origin, record) }));
}

function commit(state: Undoable): void {
  setState(({ files, isStarter }) => ({ ...state, isStarter: isStarter && state.files === files }));
}

interface ChangeOptions extends StepOptions {
  /** Says what was done, in a toast that offers Undo. */
  message?: string;
}

/** Makes any number of changes as one undoable step. */
export function applyChanges(
  changes: readonly BasedChange[],
  { message, ...options }: ChangeOptions = {},
): void {
  if (changes.length === 0) return;
  const state = withStep(getState(), keepingModes(getState().files, changes), options);
  commit(state);
  if (message === undefined) return;
  const id = state.history.undo.at(-1)?.id;
  toast(message, { topic: `step ${id}`, action: { label: 'Undo', run: () => go('undo', { id }) } });
}

/** An edit from the keyboard, which shares an undo step with those just before it. */
export function typeInFile(path: string, text: string): void {
  applyChanges([{ path, content: textFile(text) }], { typedAt: performance.now() });
}

function go(direction: Direction, which: WhichStep): void {
  const report = (message: string): void => toast(message, { topic: 'history' });
  const outcome = travel(getState(), direction, which);
  if (!outcome) {
    if (which.id !== undefined) report('That change can no longer be undone here.');
    return;
  }
  commit(outcome.state);
  if (outcome.kind === 'refused') {
    report(describeRefusal(direction, outcome.path));
    return;
  }
  const { step } = outcome;
  dismissToast(`step ${step.id}`);
  const isInSight = !step.host && step.edits.every(({ path }) => path === which.path);
  if (isInSight) dismissToast('history');
  else report(describeStep(direction, step, hostOf(getState()).name));
}

/** Undoes or redoes in one file, or else in the whole workspace. It names whatever else it changes. */
export function stepHistory(direction: Direction, path?: string): void {
  go(direction, { path });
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
  const page = getState();
  if (!page.isStarter || choiceIn(page.scenario, page.hostId).yaml !== null) {
    setState({ hostId, isStarter: false, simulation: undefined });
    return;
  }
  const { files, openPath } = starterOf(page, hostId);
  setState({
    hostId,
    simulation: undefined,
    files,
    openedFiles: files,
    openPath,
    lastChanges: changesBetween(page.files, files),
  });
}

/** Replaces the current host's options. */
export function setOptions(hostOptions: HostOptions): void {
  setState(({ options, hostId }) => ({ options: { ...options, [hostId]: hostOptions } }));
}

export function simulate(change: Partial<Simulation>): void {
  setState(({ simulation = NO_SIMULATION }) => ({ simulation: { ...simulation, ...change } }));
}

export function showResolveTab(resolveTab: ResolveTab): void {
  setState({ resolveTab });
}

export function setScenario(scenario: string | null): void {
  setState({ scenario });
}
