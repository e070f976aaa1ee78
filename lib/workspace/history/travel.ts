// Undo and redo take back one step's own lines, and leave alone whatever has happened since.
import { type Base, type BasedChange, baseAt } from '../bases';
import type { FileContent } from '../files';
import type { Editing } from './editing';
import {
  contentAt,
  type Direction,
  type FileSwap,
  type HistoryStep,
  pathsOf,
  perform,
  SCENARIO,
  type Undoable,
} from './steps';
import { mergeFiles } from './three-way';

/** Neither a creation nor a deletion, and so no half of a move. */
function isInPlace({ before, after }: FileSwap): boolean {
  return before !== null && after !== null;
}

/** What is there now without this edit; undefined when a later change stands in the way. */
export function withoutEdit(
  { before, after }: FileSwap,
  now: FileContent | null,
): FileContent | null | undefined {
  return mergeFiles(after, now, before);
}

/** Matches no file, so that whatever differs from the disk is a clash. */
const UNKNOWN_BASE: Base = { version: 'unknown' };

/** A step takes back the base that it moved. If the disk has changed since, undo leaves Save to ask. */
function baseFor({ path, base }: FileSwap, now: Editing, direction: Direction): Base | undefined {
  if (!base) return undefined;
  if (baseAt(now, path)?.version === base.after?.version) return base.before;
  return direction === 'undo' ? UNKNOWN_BASE : undefined;
}

/** One step by its id, or the latest that belongs to a file, or else the latest of all. */
export interface WhichStep {
  id?: number;
  path?: string;
}

function indexIn(steps: readonly HistoryStep[], { id, path }: WhichStep): number {
  if (id !== undefined) return steps.findLastIndex((step) => step.id === id);
  // What was just done in sight of a file is that file's to undo, the deletion of another included.
  const last = steps.at(-1);
  if (path === undefined || (last?.open.after === path && last.edits[0]?.path !== SCENARIO))
    return steps.length - 1;
  return steps.findLastIndex(({ edits }) => edits.some((edit) => edit.path === path));
}

/** A file's own history starts at its creation: undo in the editor may move it, never delete it. */
function isCreationOf({ edits }: HistoryStep, path: string): boolean {
  const creates = edits.some((edit) => edit.path === path && edit.before === null);
  return creates && !edits.some(({ before, after }) => before !== null && after === null);
}

/** A file that the changes leave in sight: the open one, or the one open at first, or any. */
function fileToShow(
  { openPath }: Editing,
  { open }: HistoryStep,
  changes: readonly BasedChange[],
): string | undefined {
  const left = changes.filter(({ path, content }) => content !== null && path !== SCENARIO);
  const shown = [openPath, open.before].find((wanted) => left.some(({ path }) => path === wanted));
  const isOpenRemoved = changes.some(({ path, content }) => path === openPath && !content);
  return shown ?? (isOpenRemoved ? (open.before ?? undefined) : left[0]?.path);
}

export type Travel =
  | { kind: 'taken'; state: Undoable; step: HistoryStep }
  /** `path` has changed since, in a way that the step cannot be parted from. */
  | { kind: 'refused'; state: Undoable; path: string };

/** Undoes or redoes one step; null when there is none. */
export function travel(now: Undoable, direction: Direction, which: WhichStep = {}): Travel | null {
  const steps = now.history[direction];
  const index = indexIn(steps, which);
  const step = steps[index];
  if (!step) return null;
  if (direction === 'undo' && which.path !== undefined && isCreationOf(step, which.path))
    return null;

  const editedSince = pathsOf(steps.slice(index + 1));
  const changes: BasedChange[] = [];
  let clash: string | undefined;
  for (const edit of step.edits) {
    const { path } = edit;
    // Only a step that is asked for by its id is taken from under later ones, and never half a move.
    const isPinned = editedSince.has(path) && !(which.id !== undefined && isInPlace(edit));
    const content = isPinned ? undefined : withoutEdit(edit, contentAt(now, path));
    if (content === undefined) clash ??= path;
    else changes.push({ path, content, base: baseFor(edit, now, direction) });
  }

  // In the editor, a step whose other files have moved on is taken in this file alone.
  const own = step.edits.find((edit) => edit.path === which.path && isInPlace(edit));
  const ownChanges = changes.filter(({ path }) => path === own?.path);
  if (clash !== undefined && ownChanges.length > 0) {
    const rest = { ...step, edits: step.edits.filter((edit) => edit !== own) };
    const part = { ...step, host: undefined };
    return taken(now, direction, steps.with(index, rest), part, ownChanges);
  }
  const others = steps.toSpliced(index, 1);
  if (clash === undefined) return taken(now, direction, others, step, changes);

  // Undoing a later step may clear the way. Nothing can undo a change from elsewhere, so that step goes.
  const history = { ...now.history, [direction]: editedSince.has(clash) ? steps : others };
  return { kind: 'refused', state: { ...now, history }, path: clash };
}

function taken(
  now: Undoable,
  direction: Direction,
  left: readonly HistoryStep[],
  step: HistoryStep,
  changes: readonly BasedChange[],
): Travel {
  // A host that the user has chosen since is theirs to keep.
  const hostId = step.host?.after === now.hostId ? step.host.before : undefined;
  const done = perform(now, changes, { open: fileToShow(now, step, changes), hostId });
  const inverse = { ...done.step, id: step.id };
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  const history = {
    ...now.history,
    [direction]: left,
    [opposite]: [...now.history[opposite], inverse],
  };
  return { kind: 'taken', state: { ...done.state, history }, step: inverse };
}
