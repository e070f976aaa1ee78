// Keeps the page's files in step with those on disk, without ever giving up an unsaved edit.
import { type Base, type BasedChange, baseOf, basesAfter, isAsBase } from '../workspace/bases';
import { type FileChange, type FileContent, type Files, textFile } from '../workspace/files';
import { type Editing, withFiles } from '../workspace/history/editing';
import { mergeFiles } from '../workspace/history/three-way';
import { isSameContent } from '../workspace/version';

/** The page's file with the disk's change in it; undefined when the two clash. */
function merged(
  base: Base,
  mine: FileContent | null,
  onDisk: FileContent | null,
): FileContent | null | undefined {
  if (isSameContent(mine, onDisk)) return mine;
  return base?.text === undefined ? undefined : mergeFiles(textFile(base.text), mine, onDisk);
}

function changesFromDisk({ files, bases = {} }: Editing, disk: Files): BasedChange[] {
  const edited = new Map(Object.entries(bases));
  const changes: BasedChange[] = [];
  for (const path of new Set([...disk.keys(), ...files.keys(), ...edited.keys()])) {
    const [mine = null, onDisk = null] = [files.get(path), disk.get(path)];
    const base = edited.get(path);
    if (base === undefined ? isSameContent(mine, onDisk) : isAsBase(onDisk, base)) continue;
    const content = base === undefined ? onDisk : merged(base, mine, onDisk);
    if (content === undefined) continue;
    const moved = baseOf(onDisk);
    changes.push({ path, content, base: moved && { ...moved, wasRemoved: base?.wasRemoved } });
  }
  return changes;
}

/** Takes in each change on disk that does not clash with an edit. With none, it gives `state` back. */
export function followDisk<State extends Editing>(state: State, disk: Files): State {
  const followed = withFiles(state, changesFromDisk(state, disk));
  const unmarked = [...disk.keys()].filter((path) => !followed.fromDisk.has(path));
  if (unmarked.length === 0) return followed;
  return { ...followed, fromDisk: new Set([...followed.fromDisk, ...unmarked]) };
}

/** What was written is the base from now on, also of whatever was typed while it was on its way. */
export function withWritten<State extends Editing>(
  state: State,
  written: readonly FileChange[],
): State {
  const changes = written.map(({ path, content }) => ({
    path,
    content: state.files.get(path) ?? null,
    base: baseOf(content),
  }));
  return { ...state, bases: basesAfter(state, changes) };
}
