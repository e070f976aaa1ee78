// Every change to a user's disk goes through here.
import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { isInHome } from '../workspace/paths';
import { UsageError } from '../workspace/usage-error';
import { diskPathOf, type Roots } from './disk';
import { describeDiskError } from './walk';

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

function explained(diskPath: string, change: () => void): void {
  try {
    mkdirSync(dirname(diskPath), { recursive: true });
    change();
  } catch (error) {
    throw new UsageError(`Cannot write "${diskPath}": ${describeDiskError(error)}.`);
  }
}

/** Replaces the file in one step, so that no reader sees half of it. `modeFrom` lends its permissions. */
export function writeAtomically(
  diskPath: string,
  bytes: Uint8Array,
  modeFrom: string = diskPath,
): void {
  const temporary = join(dirname(diskPath), `.rolecall-${randomUUID()}`);
  explained(diskPath, () => {
    try {
      const mode = statSync(modeFrom, { throwIfNoEntry: false })?.mode;
      writeFileSync(temporary, bytes, { flag: 'wx', mode });
      if (mode !== undefined) chmodSync(temporary, mode);
      renameSync(temporary, diskPath);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

export function moveOnDisk(from: string, to: string): void {
  explained(to, () => renameSync(from, to));
}
