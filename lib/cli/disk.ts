// Turns folders on disk into a workspace.

import { readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import picomatch from 'picomatch/posix';
import { formatByExtension } from '../formats/by-extension';
import { HOSTS } from '../hosts/registry';
import { cwdPrefixes } from '../model/common';
import type { FolderLocation } from '../model/location';
import { knownLocations } from '../resolve/known-folders';
import { isMarkdown, isToml, leadsToRoot } from '../resolve/place';
import { instructionGlobs, isOfSameSort, isSettingsFile } from '../resolve/relevance';
import type { IgnoreTest } from '../session/git-ignore';
import { UsageError } from '../util/usage-error';
import type { FileContent, UnreadFile } from '../workspace/files';
import { formatBytes, LIMITS } from '../workspace/limits';
import { baseName, HOME, isInHome } from '../workspace/paths';
import { ignoreTestIn } from './git-ignore';
import { readDiskFile, unread } from './read';
import { type DiskEntry, walk } from './walk';

/** Real paths. When the project is the home folder itself, it has no scope of its own. */
export interface Roots {
  project: string;
  home: string | null;
  /** What stands for the project in a report, where it was unpacked from a zip. */
  shownAs?: string;
}

const NEVER_ENTERED = new Set(['.git', 'node_modules']);
/** Passed over too, except inside a host's own folders, where a skill may have such a name. */
const GENERATED = new Set(
  '.venv venv __pycache__ .next .cache .tox .gradle target vendor worktrees .worktrees'.split(' '),
);

function realFolder(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no folder "${path}".`);
  if (!stats.isDirectory()) throw new UsageError(`"${path}" is a file, and a folder is needed.`);
  return realpathSync(path);
}

export function rootsOf(dir: string, home: string | undefined): Roots {
  const hasHome = home !== undefined || statSync(homedir(), { throwIfNoEntry: false });
  return { project: realFolder(dir), home: hasHome ? realFolder(home ?? homedir()) : null };
}

export interface ListChoice {
  /** Locations that a host has under other than its default options. */
  extraFolders?: readonly FolderLocation[];
  /** Enter only these. */
  onlyFolders?: readonly FolderLocation[];
  /** Above this folder, only the hosts' own folders are entered. */
  cwd?: string;
  isIgnored?: IgnoreTest;
  /** Told of each folder that is passed over because git ignores it. */
  onIgnored?(folder: string): void;
}

/** Lists the whole project, and of the home folder only the places that some host reads. */
export function listWorkspace(
  roots: Roots,
  {
    extraFolders = [],
    onlyFolders,
    cwd = '',
    isIgnored = ignoreTestIn(roots.project),
    onIgnored,
  }: ListChoice = {},
): DiskEntry[] {
  const folders = onlyFolders ?? [...extraFolders, ...knownLocations()];
  const hostRoots = [...new Set(folders.map(({ root }) => root))];
  const homeRoots = [
    ...hostRoots,
    ...extraFolders.flatMap(({ root, plugin }) => (plugin ? [dirname(root)] : [])),
    ...HOSTS.flatMap(({ settingsFiles }) =>
      settingsFiles.flatMap(({ places }) => places.map(({ path }) => path)),
    ),
    ...instructionGlobs().map((glob) => picomatch.scan(glob).base),
  ].filter(isInHome);

  const isEntered = (folder: string): boolean => !NEVER_ENTERED.has(baseName(folder));
  const inHome = (path: string): boolean => isEntered(path) && leadsToRoot(path, homeRoots);
  const home = roots.home
    ? walk(roots.home, HOME, {
        enters: inHome,
        followsLink: (path) => inHome(path) || isSettingsFile(path),
      })
    : [];
  if (roots.project === roots.home) return home;

  const prefixes = cwdPrefixes(cwd);
  const [inside = ''] = prefixes;
  const isHosts = (path: string): boolean =>
    inside.startsWith(`${path}/`) ||
    prefixes.some(
      (prefix) => path.startsWith(prefix) && leadsToRoot(path.slice(prefix.length), hostRoots),
    );
  function isOrdinary(folder: string): boolean {
    if (onlyFolders || !folder.startsWith(inside) || GENERATED.has(baseName(folder))) return false;
    if (!isIgnored(`${folder}/`)) return true;
    onIgnored?.(`${folder}/`);
    return false;
  }
  const project = walk(roots.project, '', {
    enters: (folder) =>
      isEntered(folder) &&
      // A folder called `~` would pass for the home folder.
      folder !== '~' &&
      (isHosts(folder) || isOrdinary(folder)),
    followsLink: (path) => isMarkdown(path) || isSettingsFile(path) || isHosts(path),
  });
  return [...project, ...home];
}

function within(folder: string | null, path: string): string | null {
  const start = folder === null ? null : join(folder, sep);
  return start !== null && path.startsWith(start) ? slashed(path.slice(start.length)) : null;
}

function slashed(path: string): string {
  return path.split(sep).join('/');
}

/** A path on disk as a workspace path. One outside both roots stays absolute. */
export function workspacePathOf({ project, home }: Roots, diskPath: string): string {
  const inProject = project === home ? null : within(project, diskPath);
  const inHome = within(home, diskPath);
  const isHomeNearer = inHome !== null && inHome.length < (inProject?.length ?? Infinity);
  return isHomeNearer ? `${HOME}${inHome}` : (inProject ?? slashed(diskPath));
}

export function diskPathOf({ project, home }: Roots, path: string): string {
  if (isInHome(path)) return join(home ?? homedir(), path.slice(HOME.length));
  return path.startsWith('/') ? path : join(project, path);
}

function linkTarget(roots: Roots, from: string, to: string): string {
  const [source, target] = [workspacePathOf(roots, from), workspacePathOf(roots, to)];
  if (/^~?\//.test(target)) return target;
  return `${'../'.repeat(source.split('/').length - 1)}${target}`;
}

/** Reads the entries. A linked file is stored where it really is, beside the links that lead to it. */
export function readEntries(
  roots: Roots,
  entries: readonly DiskEntry[],
  mostBytes: number = LIMITS.definitionBytes,
): Map<string, FileContent | UnreadFile> {
  const files = new Map<string, FileContent | UnreadFile>();
  let size = 0;

  function read(diskPath: string): FileContent | UnreadFile {
    const file = readDiskFile(diskPath, mostBytes);
    if (file.type === 'text' || file.type === 'bytes')
      size += (file.type === 'text' ? file.text : file.bytes).length;
    if (size <= LIMITS.importBytes) return file;
    const most = formatBytes(LIMITS.importBytes);
    throw new UsageError(`The folder holds more than ${most} to read. Name a smaller one.`);
  }

  for (const { path, diskPath, links, fault } of entries) {
    const realPath = links.length === 0 ? path : workspacePathOf(roots, diskPath);
    const lastLink = links.at(-1);
    // An untrusted project could otherwise have a key printed in a report, by linking to it.
    const isDisguised =
      lastLink?.to === diskPath &&
      (isMarkdown(path) || isToml(path) || isSettingsFile(path)) &&
      !isOfSameSort(path, diskPath);
    if (fault) files.set(path, unread(fault));
    else if (isDisguised)
      files.set(
        path,
        unread(
          `It is a link to a file that is not ${isMarkdown(path) ? 'Markdown' : formatByExtension(path).name}.`,
        ),
      );
    else {
      for (const { from, to } of links) {
        const target = to === null ? readlinkSync(from) : linkTarget(roots, from, to);
        files.set(workspacePathOf(roots, from), { type: 'link', target });
      }
      if (!files.has(realPath)) files.set(realPath, read(diskPath));
    }
  }
  return files;
}
