import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { isSkillFileName } from '../model/location';

/** A file that a walk met. Nothing has been read from it yet. */
export interface DiskEntry {
  /** The workspace path at which it was met. A folder that cannot be opened has a final `/`. */
  path: string;
  /** Where it really is, every link resolved. For a broken link, the link itself. */
  diskPath: string;
  /** The links on the way: where each is on disk, and what it leads to (null for nothing). */
  links: { from: string; to: string | null }[];
  /** Why it cannot be read. */
  fault?: string;
}

export interface WalkGuide {
  enters(folder: string): boolean;
  followsLink(path: string): boolean;
}

const DISK_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'a file stands where a folder is needed',
  EEXIST: 'something else has that name',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is too large',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its links lead round in a loop',
};

export function describeDiskError(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  return DISK_ERRORS[code] ?? `the disk reports ${code}`;
}

function realPathOf(link: string): string | null {
  try {
    return realpathSync(link);
  } catch {
    return null;
  }
}

/** Lists the files under `root`, which must be a real path. `prefix` starts each workspace path. */
export function walk(root: string, prefix: string, guide: WalkGuide): DiskEntry[] {
  const entries: DiskEntry[] = [];

  function visitLink({ path, diskPath, links }: DiskEntry): void {
    const to = realPathOf(diskPath);
    const entry = { path, diskPath: to ?? diskPath, links: [...links, { from: diskPath, to }] };
    if (to === null || !statSync(to).isDirectory()) {
      entries.push(entry);
      return;
    }
    // A link back to a folder that the walk is already in holds nothing new.
    const isLoop = entry.links.some(({ from }) => from.startsWith(join(to, sep)));
    if (!isLoop && guide.enters(path)) visitFolder(entry, `${path}/`);
  }

  function visitFolder(folder: DiskEntry, inside: string): void {
    let children: Dirent[];
    try {
      children = readdirSync(folder.diskPath, { withFileTypes: true });
    } catch (error) {
      if (inside === '') throw error;
      const fault = `The folder cannot be opened: ${describeDiskError(error)}.`;
      entries.push({ ...folder, path: inside, fault });
      return;
    }
    for (const child of children) {
      const path = `${inside}${child.name}`;
      const entry = {
        path,
        diskPath: `${folder.diskPath}${sep}${child.name}`,
        links: folder.links,
      };
      if (child.isDirectory()) {
        if (guide.enters(path)) visitFolder(entry, `${path}/`);
      } else if (!child.isSymbolicLink()) {
        entries.push(entry);
      } else if (guide.followsLink(path)) {
        visitLink(entry);
      }
    }
  }

  visitFolder({ path: prefix, diskPath: root, links: [] }, prefix);
  return entries;
}

/** The workspace paths of the links under `root`; none when it is not a folder. */
export function linksIn(root: string, prefix: string): string[] {
  const paths: string[] = [];
  function note(path: string): boolean {
    paths.push(path);
    return false;
  }
  walk(root, prefix, { enters: () => true, followsLink: note });
  return paths;
}

/** Tells whether a real path lies in the real folder of one of these entries' skills. */
export function skillTestFor(entries: readonly DiskEntry[]): (diskPath: string) => boolean {
  const folders = new Set(
    entries
      .filter(({ path, diskPath }) => isSkillFileName(path) && isSkillFileName(diskPath))
      .map(({ diskPath }) => dirname(diskPath)),
  );
  function isInSkill(diskPath: string): boolean {
    const folder = dirname(diskPath);
    return folder !== diskPath && (folders.has(folder) || isInSkill(folder));
  }
  return isInSkill;
}
