// Turns folders on disk into a workspace.
import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import picomatch from 'picomatch/posix';
import type { FolderLocation } from '../hosts/location';
import type { Kind } from '../hosts/reading';
import { knownLocations } from '../resolve/known-folders';
import { isMarkdown, leadsToRoot } from '../resolve/place';
import { TOO_LARGE } from '../resolve/read-file';
import { instructionGlobs } from '../resolve/relevance';
import { type FileContent, fromBytes, type UnreadFile } from '../workspace/files';
import { formatBytes, LIMITS } from '../workspace/limits';
import { baseName, HOME, isInHome } from '../workspace/paths';
import { UsageError } from '../workspace/usage-error';
import { type DiskEntry, describeDiskError, walk } from './walk';

/** Real paths. When the project is the home folder itself, it has no scope of its own. */
export interface Roots {
  project: string;
  home: string | null;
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

/**
 * Lists the whole project, and of the home folder only the places that some host reads. With
 * `onlyKinds`, it enters only the folders where a host looks for those.
 */
export function listWorkspace(
  roots: Roots,
  extraFolders: readonly FolderLocation[] = [],
  onlyKinds?: readonly Kind[],
): DiskEntry[] {
  const folders = [...extraFolders, ...knownLocations()].filter(
    ({ kind }) => onlyKinds?.includes(kind) ?? true,
  );
  const hostRoots = [...new Set(folders.map(({ root }) => root))];
  const homeRoots = [
    ...hostRoots,
    ...extraFolders.flatMap(({ root, plugin }) => (plugin ? [dirname(root)] : [])),
    ...instructionGlobs().map((glob) => picomatch.scan(glob).base),
  ].filter(isInHome);

  const isEntered = (folder: string): boolean => !NEVER_ENTERED.has(baseName(folder));
  const inHome = (path: string): boolean => isEntered(path) && leadsToRoot(path, homeRoots);
  const home = roots.home ? walk(roots.home, HOME, { enters: inHome, followsLink: inHome }) : [];
  if (roots.project === roots.home) return home;

  const isOrdinary = (folder: string): boolean => !onlyKinds && !GENERATED.has(baseName(folder));
  const project = walk(roots.project, '', {
    enters: (folder) =>
      isEntered(folder) &&
      // A folder called `~` would pass for the home folder.
      folder !== '~' &&
      (isOrdinary(folder) || leadsToRoot(folder, hostRoots)),
    followsLink: (path) => isMarkdown(path) || leadsToRoot(path, hostRoots),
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

function unread(reason: string): UnreadFile {
  return { type: 'unread', reason };
}

/** Never throws, and never waits on a pipe or a device. */
export function readDiskFile(diskPath: string, mostBytes: number): FileContent | UnreadFile {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(diskPath, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return unread('It is not a regular file.');
    if (stats.size > mostBytes) return unread(TOO_LARGE);
    const bytes = Buffer.allocUnsafe(stats.size);
    const file = fromBytes(bytes.subarray(0, readSync(descriptor, bytes)));
    // A small buffer is a slice of a shared pool, which must not travel with it.
    return file.type === 'bytes' ? { type: 'bytes', bytes: new Uint8Array(file.bytes) } : file;
  } catch (error) {
    return unread(`It cannot be opened: ${describeDiskError(error)}.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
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
    const isDisguised = lastLink?.to === diskPath && !isMarkdown(diskPath) && isMarkdown(path);
    if (fault) files.set(path, unread(fault));
    else if (isDisguised) files.set(path, unread('It is a link to a file that is not Markdown.'));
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
