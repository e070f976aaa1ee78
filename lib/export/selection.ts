import { foldMocks } from '../share/link/mocks';
import type { FileContent, Files } from '../workspace/files';
import { type PathGroup, sampleOf } from '../workspace/path-group';
import type { WorkspaceState } from '../workspace/state';

export interface ExportChoices {
  withMocks: boolean;
  onlyChanged: boolean;
}

export interface Selection {
  files: Files;
  /** The files of the workspace that are not among `files`, by reason. */
  leftOut: PathGroup[];
  /** How many files each choice decides on. */
  mockCount: number;
  unchangedCount: number;
}

/** Unless asked, it leaves out only what a mock project put there and the user has not touched. */
export function selectForExport(
  { files, fromDisk }: Pick<WorkspaceState, 'files' | 'fromDisk'>,
  mockProjects: ReadonlyMap<string, Files>,
  { withMocks, onlyChanged }: ExportChoices,
): Selection {
  const own = foldMocks(files, mockProjects).files;
  const paths = [...files.keys()];
  const mocks = paths.filter((path) => !own.has(path) && !fromDisk.has(path));
  const unchanged = paths.filter((path) => files.get(path)?.importedAt === path);
  const reasons = [
    { label: 'Untouched files of a mock project', paths: withMocks ? [] : mocks },
    { label: 'Unchanged since the import', paths: onlyChanged ? unchanged : [] },
  ].filter((reason) => reason.paths.length > 0);

  const chosen = new Map<string, FileContent>(files);
  for (const path of reasons.flatMap((reason) => reason.paths)) chosen.delete(path);
  return {
    files: chosen,
    leftOut: reasons.map((reason) => ({ label: reason.label, ...sampleOf(reason.paths) })),
    mockCount: mocks.length,
    unchangedCount: unchanged.length,
  };
}

/** The paths of `files` that an import passed over. Unpacked, each replaces a file never seen here. */
export function pathsOverUnseen(files: Files, origin: WorkspaceState['origin']): string[] {
  const groups = origin?.imports.flatMap(({ notTaken }) => notTaken) ?? [];
  return [...new Set(groups.flatMap(({ paths }) => paths))].filter((path) => files.has(path));
}
