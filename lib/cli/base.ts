// Finds and reads what `--base` names: the project as it was before a change.

import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { ScriptReader } from '../audit/scripts';
import { UsageError } from '../util/usage-error';
import { isInHome, leavesRoot } from '../workspace/paths';
import { sharingContents } from '../workspace/version';
import { type EarlierFolder, projectAtCommit } from './commit';
import { diskPathOf } from './disk';
import type { Loaded } from './load';
import { entryAt, type Place } from './places';
import { scriptReaderFor } from './scripts';

function isDiskFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The folder stands for the working directory where it holds the project too, and else for the project. */
function projectInFolder(project: string, folder: string): EarlierFolder | null {
  if (!isDiskFolder(folder)) return null;
  const inner = relative(process.cwd(), project);
  const isInside = !leavesRoot(inner) && isDiskFolder(join(folder, inner));
  return { project: realpathSync(isInside ? join(folder, inner) : folder) };
}

function earlierPlaceOf(project: string, { roots, cwd, folders, files }: Place): Place {
  const kept = files.filter(({ path }) => isInHome(path) || existsSync(join(project, path)));
  const earlier = { ...roots, project };
  return {
    roots: earlier,
    cwd,
    // A file that is new may have had another name, or have taken one from another file.
    folders: kept.length < files.length ? [...folders, cwd] : folders,
    files: kept.map(({ path }) => entryAt(path, diskPathOf(earlier, path))),
  };
}

/** A commit comes first, so that a change cannot choose its own base by adding a folder of that name. */
export function loadBase(
  base: string,
  { place, loaded }: { place: Place; loaded: Loaded },
  load: (place: Place) => Loaded,
): Loaded & { readScript: ScriptReader } {
  const { project } = place.roots;
  const folder = projectAtCommit(project, base, loaded.files) ?? projectInFolder(project, base);
  if (!folder) {
    throw new UsageError(
      `"${base}" is neither a commit of the project's repository nor a folder. A shallow clone has to fetch it first.`,
    );
  }

  const earlierPlace = earlierPlaceOf(folder.project, place);
  const { files, survey, choice } = load(earlierPlace);
  const exists = (path: string): boolean =>
    Boolean(folder.exists?.(path) || choice.disk?.exists(path));
  return {
    files: sharingContents(files, loaded.files),
    survey,
    // The hosts are to see the same project, and not a copy that lies elsewhere.
    choice: {
      ...choice,
      projectName: loaded.choice.projectName,
      disk: { projectPath: project, exists },
    },
    readScript: folder.readScript ?? scriptReaderFor(earlierPlace.roots),
  };
}
