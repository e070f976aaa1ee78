import type { FileChange, Files } from './files';

/** One history serves every editor and every command, and restores a file's exact bytes. */
export interface History {
  undo: readonly Step[];
  redo: readonly Step[];
}

export type Direction = keyof History;

interface Step {
  /** The changes that take the step back. */
  reverse: readonly FileChange[];
  /** When the last key was pressed, for a step that further typing may join. */
  typedAt?: number;
}

export const NO_HISTORY: History = { undo: [], redo: [] };

const MOST_STEPS = 1000;
const TYPING_PAUSE_MS = 700;

export function reverseOf(files: Files, changes: readonly FileChange[]): FileChange[] {
  return changes.map(({ path }) => ({ path, content: files.get(path) ?? null }));
}

function touches(step: Step, path: string): boolean {
  return step.reverse.some((change) => change.path === path);
}

/** Records changes that are about to be made to `files`. A run of typing in one file is one step. */
export function record(
  history: History,
  files: Files,
  changes: readonly FileChange[],
  typedAt?: number,
): History {
  const paths = new Set(changes.map(({ path }) => path));
  const redo = history.redo.filter((step) => !step.reverse.some(({ path }) => paths.has(path)));
  const last = history.undo.at(-1);
  const continuesTyping =
    typedAt !== undefined &&
    last?.typedAt !== undefined &&
    typedAt - last.typedAt < TYPING_PAUSE_MS &&
    last.reverse.every(({ path }) => paths.has(path));
  if (continuesTyping) return { undo: history.undo.with(-1, { ...last, typedAt }), redo };
  const step = { reverse: reverseOf(files, changes), typedAt };
  return { undo: [...history.undo, step].slice(-MOST_STEPS), redo };
}

/**
 * Undoes or redoes the latest step, or the latest that touched `path`; null when there is none.
 * A step over several files is taken whole, unless some of them have changed since.
 */
export function travel(
  history: History,
  direction: Direction,
  files: Files,
  path?: string,
): { history: History; changes: readonly FileChange[] } | null {
  const steps = history[direction];
  const index = steps.findLastIndex((step) => path === undefined || touches(step, path));
  const step = steps[index];
  if (!step) return null;

  const later = steps.slice(index + 1).flatMap(({ reverse }) => reverse);
  const changedSince = new Set(later.map((change) => change.path));
  const isWhole = !step.reverse.some((change) => changedSince.has(change.path));
  const changes = step.reverse.filter((change) => isWhole || change.path === path);
  if (path !== undefined && discards(changes, files, path)) return null;

  const rest = isWhole ? [] : [{ reverse: step.reverse.filter((change) => change.path !== path) }];
  const left = steps.toSpliced(index, 1, ...rest);
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  const taken = [...history[opposite], { reverse: reverseOf(files, changes) }];
  return { history: { ...history, [direction]: left, [opposite]: taken }, changes };
}

/** A file's own history starts at its creation: undo in the editor may move it, never delete it. */
function discards(changes: readonly FileChange[], files: Files, path: string): boolean {
  const deletes = changes.some((change) => change.path === path && change.content === null);
  return deletes && !changes.some((change) => change.content !== null && !files.has(change.path));
}
