import type { Bases } from './bases';
import type { DiskFiles, FileChange, Files } from './files';
import type { ImportOrigin } from './origin';
import type { ResolveTab, Simulation } from './simulation';

/** All of a case that outlives the page: what a draft saves and a link carries. */
export interface WorkspaceState {
  files: Files;
  hostId: string;
  /** By host id, so that switching host loses none. A key that is left out has its default. */
  options: Readonly<Record<string, Record<string, unknown>>>;
  openPath: string | null;
  /** The sandbox's scenario, as YAML. */
  scenario: string | null;
  simulation?: Simulation;
  resolveTab?: ResolveTab;
  /** The paths whose content came from the user's disk. A link leaves most of these out. */
  fromDisk: ReadonlySet<string>;
  /** Set once something has been imported. A link leaves it out. */
  origin?: ImportOrigin;
  /** Only in a served project, and never in a link: what each unsaved change started from. */
  bases?: Bases;
}

export function workspaceWith(
  given: Pick<WorkspaceState, 'files' | 'hostId'> & Partial<WorkspaceState>,
): WorkspaceState {
  const openPath = given.files.keys().next().value ?? null;
  return { options: {}, openPath, scenario: null, fromDisk: new Set(), ...given };
}

/** A file from disk stays one when it is copied or moved, even if the same step edits it. */
export function fromDiskAfter(
  { files, fromDisk }: WorkspaceState,
  changes: readonly FileChange[],
): ReadonlySet<string> {
  const created = changes.filter(({ path, content }) => content !== null && !files.has(path));
  if (created.length === 0) return fromDisk;
  const movesOne = changes.some(({ path, content }) => content === null && fromDisk.has(path));
  const contents = new Set(Array.from(fromDisk, (path) => files.get(path) ?? null));
  const heirs = created.filter(({ content }) => movesOne || contents.has(content));
  return heirs.length > 0 ? new Set([...fromDisk, ...heirs.map(({ path }) => path)]) : fromDisk;
}

/** The changes that turn one set of files into another, going by the identity of each content. */
export function changesBetween(before: DiskFiles, after: DiskFiles): FileChange[] {
  const changes: FileChange[] = [];
  for (const path of before.keys()) {
    if (!after.has(path)) changes.push({ path, content: null });
  }
  for (const [path, content] of after) {
    if (before.get(path) !== content && content.type !== 'unread') changes.push({ path, content });
  }
  return changes;
}
