// One history serves every editor, command and toast. It holds only what the user did in this tab:
// a change from the disk or from another tab is never a step.
import { type Base, type BasedChange, baseAt } from '../bases';
import { type FileContent, textFile } from '../files';
import { choiceIn, scenarioWith } from '../sandbox-choice';
import { isSameContent } from '../version';
import { type Editing, withFiles } from './editing';

/** Stands for the scenario's text in a change. No file's path starts with a slash. */
export const SCENARIO = '/scenario';

export interface History {
  undo: readonly HistoryStep[];
  redo: readonly HistoryStep[];
}

export type Direction = keyof History;

export interface Undoable extends Editing {
  history: History;
}

interface Swap<Value> {
  before: Value;
  after: Value;
}

export interface FileSwap extends Swap<FileContent | null> {
  path: string;
  /** Only where the step gave the file another base. */
  base?: Swap<Base>;
}

export interface HistoryStep {
  /** Stays the same through undo and redo. */
  id: number;
  edits: readonly FileSwap[];
  open: Swap<string | null>;
  host?: Swap<string>;
  /** When the last key was pressed, for a step that further typing may join. */
  typedAt?: number;
}

export interface StepOptions {
  /** A file to open afterwards. Otherwise the open file stays open, and is followed if it moves. */
  open?: string;
  /** A host to switch to with the changes. Undo switches back. */
  hostId?: string;
  typedAt?: number;
}

export const NO_HISTORY: History = { undo: [], redo: [] };

const MOST_STEPS = 1000;
const TYPING_PAUSE_MS = 700;

let lastId = 0;

export function contentAt({ files, scenario, hostId }: Editing, path: string): FileContent | null {
  if (path !== SCENARIO) return files.get(path) ?? null;
  const { yaml } = choiceIn(scenario, hostId);
  return yaml === null ? null : textFile(yaml);
}

function withScenario(state: Undoable, content: FileContent | null): Undoable {
  const yaml = content?.type === 'text' ? content.text : null;
  const choice = choiceIn(state.scenario, state.hostId);
  return {
    ...state,
    scenario: scenarioWith({ ...choice, driver: 'scenario', yaml }, state.hostId),
  };
}

/** Makes the changes, and describes them as a step that is in no history yet. */
export function perform(
  before: Undoable,
  changes: readonly BasedChange[],
  { open, hostId = before.hostId, typedAt }: StepOptions,
): { state: Undoable; step: Omit<HistoryStep, 'id'> } {
  const lastByPath = new Map(changes.map((change) => [change.path, change]));
  const scenario = lastByPath.get(SCENARIO);
  const ofFiles = changes.filter(({ path }) => path !== SCENARIO);
  const after = withFiles(
    scenario ? withScenario(before, scenario.content) : before,
    ofFiles,
    open,
  );
  const edits = Array.from(lastByPath.values(), ({ path, content, base }) => ({
    path,
    before: contentAt(before, path),
    after: content,
    base: base === undefined ? undefined : { before: baseAt(before, path), after: base },
  }));
  const host = hostId === before.hostId ? undefined : { before: before.hostId, after: hostId };
  const step = { edits, open: { before: before.openPath, after: after.openPath }, host, typedAt };
  return { state: { ...after, hostId }, step };
}

/** The two as one step, when they are a run of typing that nothing came between. */
function joined(last: HistoryStep | undefined, next: HistoryStep): HistoryStep | null {
  if (last?.typedAt === undefined || next.typedAt === undefined) return null;
  const [[earlier], [later]] = [last.edits, next.edits];
  if (!earlier || earlier.path !== later?.path) return null;
  const isRun =
    next.typedAt - last.typedAt < TYPING_PAUSE_MS && isSameContent(earlier.after, later.before);
  return isRun ? { ...next, edits: [{ ...later, before: earlier.before }] } : null;
}

/** Makes any number of the user's changes as one step. */
export function withStep(
  before: Undoable,
  changes: readonly BasedChange[],
  options: StepOptions = {},
): Undoable {
  const { state, step: made } = perform(before, changes, options);
  const step = { ...made, id: ++lastId };
  const { undo, redo } = before.history;
  const paths = pathsOf([step]);
  const run = joined(undo.at(-1), step);
  const history = {
    undo: run ? undo.with(-1, run) : [...undo, step].slice(-MOST_STEPS),
    redo: redo.filter(({ edits }) => !edits.some(({ path }) => paths.has(path))),
  };
  return { ...state, history };
}

export function pathsOf(steps: readonly HistoryStep[]): Set<string> {
  return new Set(steps.flatMap(({ edits }) => edits.map(({ path }) => path)));
}
