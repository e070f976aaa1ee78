import { statSync } from 'node:fs';
import { relative } from 'node:path';
import { barOn } from '../../import/select';
import { isKeptPrivate, servablePaths } from '../../project/servable';
import { isOfSameSort } from '../../resolve/relevance';
import type { DiskFiles } from '../../workspace/files';
import { listWorkspace, type Roots, readEntries, workspacePathOf } from '../disk';
import { selectEntries } from '../load';
import type { DiskEntry } from '../walk';
import { skillTestFor } from '../walk';
import { writablePath } from '../write';

export interface Scan {
  files: DiskFiles;
  /** The paths of `files` that are reached without leaving their own root. */
  writable: Set<string>;
  /** What each entry gave, by its place, size and times. */
  readings: Map<string, DiskFiles>;
}

/** A link is followed only to Markdown or into a skill's folder, so that it cannot expose a key. */
function servedEntries(roots: Roots): DiskEntry[] {
  const listed = listWorkspace(roots);
  const servable = servablePaths(listed.map(({ path }) => path));
  const entries = listed.filter(({ path }) => servable.has(path));
  const isInSkill = skillTestFor(entries);

  function isSafe({ path, diskPath, links }: DiskEntry): boolean {
    if (links.length === 0) return true;
    if (servable.get(path) === 'script') return false;
    if (servable.get(path) !== 'supporting')
      return isOfSameSort(path, diskPath) && !barOn(relative('/', diskPath));
    return isInSkill(diskPath) && !isKeptPrivate(relative('/', diskPath));
  }
  return selectEntries(entries.filter(isSafe), servable, 'everything');
}

function stampOf(entry: DiskEntry): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(entry.diskPath);
    return JSON.stringify([entry, ino, size, mtimeMs, ctimeMs]);
  } catch {
    return JSON.stringify(entry);
  }
}

/** Looks at the disk, and reads only what has changed since the previous scan. */
export function scan(roots: Roots, previous?: Scan): Scan {
  const readings = new Map<string, DiskFiles>();
  const writable = new Set<string>();
  for (const entry of servedEntries(roots)) {
    const stamp = stampOf(entry);
    readings.set(stamp, previous?.readings.get(stamp) ?? readEntries(roots, [entry]));
    const staysInside = entry.links.length === 0 || writablePath(roots, entry.path) !== null;
    if (staysInside) writable.add(workspacePathOf(roots, entry.diskPath));
  }
  const files = new Map([...readings.values()].flatMap((reading) => [...reading]));
  return { files, writable, readings };
}
