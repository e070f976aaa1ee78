// Works out which project a path on the command line belongs to.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { knownLocations } from '../resolve/known-folders';
import { isMarkdown, leadsToRoot } from '../resolve/place';
import { isKindFolder } from '../session/survey';
import { HOME, isInHome } from '../workspace/paths';
import { UsageError } from '../workspace/usage-error';
import { type Roots, rootsOf } from './disk';
import type { DiskEntry } from './walk';

/** Some of one project. */
export interface Place {
  roots: Roots;
  /** The folders asked for, as workspace paths; the empty one is the whole project. */
  folders: string[];
  files: DiskEntry[];
}

interface Split {
  project: string;
  inside: string;
}

function splitAt(segments: readonly string[], index: number): Split {
  return {
    project: segments.slice(0, index).join(sep) || sep,
    inside: segments.slice(index).join('/'),
  };
}

/** Splits a path where a host's folder starts, such as `.example/agents`; null when none does. */
function splitAtHostFolder(segments: readonly string[]): Split | null {
  const roots = knownLocations()
    .map(({ root }) => root)
    .filter((root) => !isInHome(root));
  const index = segments.findIndex(
    (_, at) => at > 0 && leadsToRoot(segments.slice(at).join('/'), roots),
  );
  return index < 0 ? null : splitAt(segments, index);
}

/** The same for another tool's folder. A dot folder that is a project of its own is none. */
function splitAtToolFolder(segments: readonly string[]): Split | null {
  const index = segments.findLastIndex((name) => name.startsWith('.'));
  const folder = segments.slice(0, index + 1).join(sep);
  if (index < 0 || existsSync(join(folder, '.git'))) return null;
  if (!statSync(folder).isDirectory()) return null;
  const next = segments[index + 1];
  const names = next === undefined ? readdirSync(folder) : [next];
  const isTool = names.some(isKindFolder) && !names.some((name) => splitAtHostFolder(['', name]));
  return isTool ? splitAt(segments, index) : null;
}

function locate(path: string, isHostNamed: boolean): Split & { isFile: boolean } {
  const absolute = resolve(path);
  const stats = statSync(absolute, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no file or folder "${path}".`);
  const isFile = !stats.isDirectory();
  const segments = absolute.split(sep);
  const split = splitAtHostFolder(segments) ?? (isHostNamed ? null : splitAtToolFolder(segments));
  if (split) return { ...split, isFile };
  return isFile
    ? { project: dirname(absolute), inside: basename(absolute), isFile }
    : { project: absolute, inside: '', isFile };
}

function entryAt(path: string, given: string): DiskEntry {
  const diskPath = realpathSync(given);
  const from = join(realpathSync(dirname(given)), basename(given));
  const isDisguised = from !== diskPath && !isMarkdown(diskPath);
  return { path, diskPath, links: isDisguised ? [{ from, to: diskPath }] : [] };
}

/** Groups the arguments by project. A path in the home folder's own host folders gets `~/`. */
export function placesOf(
  paths: readonly string[],
  { home, host }: { home?: string; host?: string },
): Place[] {
  const places = new Map<string, Place>();
  for (const path of paths) {
    const { project, inside, isFile } = locate(path, host !== undefined);
    const place = places.get(project) ?? { roots: rootsOf(project, home), folders: [], files: [] };
    places.set(project, place);
    const isHome = place.roots.project === place.roots.home && (!isFile || inside.includes('/'));
    const workspacePath = isHome ? `${HOME}${inside}`.replace(/\/$/, '') : inside;
    if (isFile) place.files.push(entryAt(workspacePath, join(place.roots.project, inside)));
    else place.folders.push(workspacePath);
  }
  return [...places.values()];
}

export function isAskedFor({ folders, files }: Place, path: string): boolean {
  const isInside = (folder: string): boolean =>
    folder === '' ? !isInHome(path) : path.startsWith(`${folder}/`);
  return folders.some(isInside) || files.some((file) => file.path === path);
}
