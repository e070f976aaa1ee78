// Every change to a user's disk goes through here.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { UsageError } from '../util/usage-error';
import { isInHome } from '../workspace/paths';
import { diskPathOf, type Roots } from './disk';
import { describeDiskError } from './walk';

export interface NewFile {
  diskPath: string;
  bytes: Uint8Array;
  /** The file whose permissions it gets, so that a copy of a script stays executable. */
  modeFrom?: string;
}

const WRITE_BITS = 0o222;

/** The real path of a file that may not exist yet. */
function realTarget(diskPath: string): string {
  let existing = diskPath;
  while (!existsSync(existing)) existing = dirname(existing);
  return `${realpathSync(existing)}${diskPath.slice(existing.length)}`;
}

/** Where writing `path` would land; null when a link leads that outside its own root. */
export function writablePath(roots: Roots, path: string): string | null {
  const root = isInHome(path) ? roots.home : roots.project;
  const target = realTarget(diskPathOf(roots, path));
  return root !== null && target.startsWith(join(root, sep)) ? target : null;
}

/** The system lets root write any file, so the permissions are looked at too. */
export function isReadOnly(diskPath: string): boolean {
  try {
    accessSync(diskPath, constants.W_OK);
  } catch {
    return true;
  }
  return (statSync(diskPath).mode & WRITE_BITS) === 0;
}

function cannotWrite(diskPath: string, why: string): UsageError {
  return new UsageError(`Cannot write "${diskPath}": ${why}.`);
}

/** Creates all of the files or none, and overwrites nothing. */
export function createFiles(files: readonly NewFile[]): void {
  const created: string[] = [];
  for (const { diskPath, bytes, modeFrom } of files) {
    try {
      const firstNewFolder = mkdirSync(dirname(diskPath), { recursive: true });
      if (firstNewFolder !== undefined) created.push(firstNewFolder);
      const descriptor = openSync(diskPath, 'wx');
      created.push(diskPath);
      try {
        if (modeFrom !== undefined) fchmodSync(descriptor, statSync(modeFrom).mode);
        writeFileSync(descriptor, bytes);
      } finally {
        closeSync(descriptor);
      }
    } catch (error) {
      for (const path of created) rmSync(path, { recursive: true, force: true });
      throw cannotWrite(diskPath, describeDiskError(error));
    }
  }
}

/** A new file renamed over the old one would lose its owner and its hard links. */
function overwrite(descriptor: number, bytes: Uint8Array): void {
  const before = readFileSync(descriptor);
  let written = 0;
  try {
    while (written < bytes.length) {
      written += writeSync(descriptor, bytes, written, bytes.length - written, written);
    }
    ftruncateSync(descriptor, bytes.length);
  } catch (error) {
    // Putting the old bytes back needs no new space.
    ftruncateSync(descriptor, before.length);
    writeSync(descriptor, before, 0, Math.min(written, before.length), 0);
    throw error;
  }
}

/** Writes the whole file or leaves it as it was. Refuses a read-only file. */
export function writeWhole(diskPath: string, bytes: Uint8Array): void {
  if (!existsSync(diskPath)) {
    createFiles([{ diskPath, bytes }]);
    return;
  }
  if (isReadOnly(diskPath)) throw cannotWrite(diskPath, 'it is read-only');
  let descriptor: number | undefined;
  try {
    descriptor = openSync(diskPath, 'r+');
    overwrite(descriptor, bytes);
  } catch (error) {
    throw cannotWrite(diskPath, describeDiskError(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function moveOnDisk(from: string, to: string): void {
  try {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
  } catch (error) {
    throw new UsageError(`Cannot move "${from}" to "${to}": ${describeDiskError(error)}.`);
  }
}
