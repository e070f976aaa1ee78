import type { FileChange } from '../workspace/files';
import { changesBetween, type WorkspaceState } from '../workspace/state';

/** A named workspace, kept in the browser. */
export interface Draft {
  id: string;
  name: string;
  /** Counts its saves, so 0 until the first. */
  revision: number;
  /** True while its files are still the first screen's, which give way to another host's. */
  isStarter: boolean;
  workspace: WorkspaceState;
}

export type DraftSettings = Omit<WorkspaceState, 'files' | 'fromDisk'>;

/** One save: all the settings, and only the files that changed. */
export interface Update extends Omit<Draft, 'workspace'> {
  /** The tab that made it. `revision` is the one that it builds on. */
  writer: string;
  settings: DraftSettings;
  fileCount: number;
  changes: (FileChange & { isFromDisk: boolean })[];
}

/** `crypto.randomUUID` is missing where the site is served over plain HTTP. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function newDraft(name: string, workspace: WorkspaceState): Draft {
  return { id: newId(), name, revision: 0, isStarter: false, workspace };
}

const THIS_TAB = newId();

/** What it takes to store `draft`, where `stored` is what is there now. */
export function updateFrom(stored: Draft | null, { workspace, ...draft }: Draft): Update {
  const { files, fromDisk, ...settings } = workspace;
  const changes = changesBetween(stored?.workspace.files ?? new Map(), files);
  return {
    ...draft,
    revision: stored?.revision ?? 0,
    writer: THIS_TAB,
    settings,
    fileCount: files.size,
    changes: changes.map((change) => ({ ...change, isFromDisk: fromDisk.has(change.path) })),
  };
}

export function withUpdate(
  before: Pick<WorkspaceState, 'files' | 'fromDisk'>,
  { settings, changes }: Update,
): WorkspaceState {
  const files = new Map(before.files);
  const fromDisk = new Set(before.fromDisk);
  for (const { path, content, isFromDisk } of changes) {
    if (content === null) files.delete(path);
    else files.set(path, content);
    if (isFromDisk) fromDisk.add(path);
  }
  return { ...settings, files, fromDisk };
}
