// Works out which project a path on the command line belongs to.

import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { hostFolderOf, knownLocations } from '../resolve/known-folders';
import { leadsToRoot } from '../resolve/place';
import { isOfSameSort, isSettingsFile } from '../resolve/relevance';
import { isKindFolder } from '../session/survey';
import { UsageError } from '../util/usage-error';
import { CONFIG_FILE } from '../workspace/config-file';
import { HOME, isInHome, pathWithin } from '../workspace/paths';
import { type Roots, rootsOf } from './disk';
import type { DiskEntry } from './walk';

/** Some of one project. */
export interface Place {
  roots: Roots;
  /** The folder that was named, or that holds the named host's folder, from the project's root. */
  cwd: string;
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

/** Splits the path of a settings file at the folder that it configures. */
function splitAtSettingsFile(segments: readonly string[]): Split | null {
  const index = segments.findLastIndex((_, at) => isSettingsFile(segments.slice(at).join('/')));
  return index < 1 ? null : splitAt(segments, index);
}

function locate(path: string, isHostNamed: boolean): Split & { isFile: boolean } {
  const absolute = resolve(path);
  const stats = statSync(absolute, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no file or folder "${path}".`);
  const isFile = !stats.isDirectory();
  const segments = absolute.split(sep);
  const split =
    splitAtSettingsFile(segments) ??
    splitAtHostFolder(segments) ??
    (isHostNamed ? null : splitAtToolFolder(segments));
  if (split) return { ...split, isFile };
  return isFile
    ? { project: dirname(absolute), inside: basename(absolute), isFile }
    : { project: absolute, inside: '', isFile };
}

const HOST_FOLDERS = [
  ...new Set(knownLocations().flatMap(({ root }) => (isInHome(root) ? [] : hostFolderOf(root)))),
];

function hasHostFolder(folder: string): boolean {
  return HOST_FOLDERS.some((name) => existsSync(join(folder, name)));
}

/** Outside a repository, no host looks further up than this. */
const MOST_PARENTS = 8;

/**
 * The whole project that `dir` lies in, where a folder above it holds definitions. The project ends
 * at a repository's root or at a `rolecall.json`, and never takes in the home folder.
 */
export function projectAround(dir: string, home: string | undefined): Pick<Place, 'roots' | 'cwd'> {
  const roots = rootsOf(dir, home);
  const isRoot = (folder: string): boolean =>
    ['.git', CONFIG_FILE].some((name) => existsSync(join(folder, name)));
  const isEdge = (folder: string): boolean => [roots.home, homedir()].includes(folder);
  const parents: string[] = [];
  let top = roots.project;
  while (!isRoot(top) && !isEdge(top) && !isEdge(dirname(top)) && dirname(top) !== top) {
    top = dirname(top);
    parents.push(top);
  }
  const farthest = (isRoot(top) ? parents : parents.slice(0, MOST_PARENTS)).findLast(hasHostFolder);
  if (farthest === undefined) return { roots, cwd: '' };
  const project = isRoot(top) ? top : farthest;
  return {
    roots: { ...roots, project },
    cwd: relative(project, roots.project).split(sep).join('/'),
  };
}

export function entryAt(path: string, given: string): DiskEntry {
  const diskPath = realpathSync(given);
  const from = join(realpathSync(dirname(given)), basename(given));
  const isDisguised = from !== diskPath && !isOfSameSort(path, diskPath);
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
    // A plugin or a collection stands alone, wherever it is kept.
    const around = hasHostFolder(project)
      ? projectAround(project, home)
      : { roots: rootsOf(project, home), cwd: '' };
    const place = places.get(project) ?? { ...around, folders: [], files: [] };
    places.set(project, place);
    const isHome = place.roots.project === place.roots.home && (!isFile || inside.includes('/'));
    const workspacePath = (isHome ? HOME + inside : pathWithin(place.cwd, inside)).replace(
      /\/$/,
      '',
    );
    if (isFile) place.files.push(entryAt(workspacePath, join(project, inside)));
    else place.folders.push(workspacePath);
  }
  return [...places.values()];
}

export function isAskedFor({ folders, files }: Place, path: string): boolean {
  const isInside = (folder: string): boolean =>
    folder === '' ? !isInHome(path) : path.startsWith(`${folder}/`);
  return folders.some(isInside) || files.some((file) => file.path === path);
}
