import { type Bases, baseAt, isAsBase } from '../workspace/bases';
import { type FileChange, type Files, withChanges } from '../workspace/files';
import { mergeFiles } from '../workspace/history/three-way';
import { changesBetween, type WorkspaceState } from '../workspace/state';
import { isSameContent } from '../workspace/version';

const SETTINGS = ['hostId', 'options', 'scenario'] as const;

function isSameSetting(left: unknown, right: unknown): boolean {
  return JSON.stringify(left) === JSON.stringify(right);
}

function isSameAt(path: string, left: WorkspaceState, right: WorkspaceState): boolean {
  return isSameContent(left.files.get(path), right.files.get(path));
}

/** The bases of the merged files. Each comes from the tab that has moved it, as by a save to disk. */
function mergedBases(
  files: Files,
  mine: WorkspaceState,
  stored: WorkspaceState,
  theirs: WorkspaceState,
): Bases | undefined {
  if (!mine.bases && !theirs.bases) return undefined;
  const entries = Object.keys({ ...mine.bases, ...stored.bases, ...theirs.bases }).map((path) => {
    const own = baseAt(mine, path);
    const hasMoved = own?.version !== baseAt(stored, path)?.version;
    return [path, hasMoved ? own : baseAt(theirs, path)] as const;
  });
  return Object.fromEntries(entries.filter(([path, base]) => !isAsBase(files.get(path), base)));
}

/**
 * `mine` and `base`, each with what `theirs` has changed since `base`; null when both tabs changed
 * one line or setting in two ways. Every other file keeps its identity, so it is not read or saved again.
 */
export function rebased(
  mine: WorkspaceState,
  base: WorkspaceState,
  theirs: WorkspaceState,
): { mine: WorkspaceState; base: WorkspaceState } | null {
  const theirChanges = changesBetween(base.files, theirs.files).filter(
    ({ path }) => !isSameAt(path, theirs, base),
  );
  const changes: FileChange[] = [];
  for (const { path, content: their } of theirChanges) {
    if (isSameAt(path, theirs, mine)) continue;
    const content = mergeFiles(base.files.get(path) ?? null, mine.files.get(path) ?? null, their);
    if (content === undefined) return null;
    changes.push({ path, content });
  }
  const settings = SETTINGS.filter(
    (key) => !isSameSetting(theirs[key], base[key]) && !isSameSetting(theirs[key], mine[key]),
  );
  if (settings.some((key) => !isSameSetting(mine[key], base[key]))) return null;
  const files = withChanges(mine.files, changes);
  const merged = {
    ...mine,
    ...Object.fromEntries(settings.map((key) => [key, theirs[key]])),
    files,
    bases: mergedBases(files, mine, base, theirs),
    fromDisk: new Set([...mine.fromDisk, ...theirs.fromDisk]),
  };
  return { mine: merged, base: { ...theirs, files: withChanges(base.files, theirChanges) } };
}
