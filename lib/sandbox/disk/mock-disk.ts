import {
  absolutePath,
  childOf,
  HOME_ROOT,
  PROJECT_ROOT,
  parentOf,
  SCRATCH_ROOTS,
  workspacePath,
} from '../../model/runtime/places';
import type { DiskFiles, FileContent, UnreadFile } from '../../workspace/files';
import { MOST_HOPS } from '../../workspace/limits';
import { baseName, comparePaths, isInHome } from '../../workspace/paths';
import { SANDBOX_LIMITS } from '../limits';
import { DiskError } from './disk-error';

export type FileEntry = FileContent | UnreadFile;
export type MockNode = FileEntry | { type: 'folder' };

export const FOLDER: MockNode = { type: 'folder' };

/** What a name costs, so that empty files cannot multiply without end. */
const ENTRY_BYTES = 1000;

export function sizeOf(entry: MockNode | undefined): number {
  if (entry?.type === 'text') return entry.text.length;
  return entry?.type === 'bytes' ? entry.bytes.length : 0;
}

function partsOf(path: string): string[] {
  return path.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
}

/** A copy of a workspace in memory. It checks no permission: agents reach it through `GuardedDisk`. */
export class MockDisk {
  readonly everWritten = new Set<string>();
  readonly modes = new Map<string, number>();
  private readonly entries = new Map<string, MockNode>([['/', FOLDER]]);
  private readonly children = new Map<string, Set<string>>();
  private journal = new Map<string, MockNode | undefined>();
  private bytesLeft: number = SANDBOX_LIMITS.writtenBytes;

  /** `cwd` is the absolute path at which an agent's relative paths start. */
  constructor(
    files: DiskFiles,
    readonly cwd: string = PROJECT_ROOT,
  ) {
    for (const root of [PROJECT_ROOT, cwd, HOME_ROOT, ...SCRATCH_ROOTS]) this.place(root, FOLDER);
    for (const [path, file] of files) this.place(absolutePath(path), file);
    this.journal.clear();
    this.everWritten.clear();
  }

  /** Follows the links in an absolute path; with `keepsLast`, not one at its end. */
  realPath(path: string, keepsLast = false): string {
    if (path.length > SANDBOX_LIMITS.pathCharacters) throw new DiskError('ENAMETOOLONG', path);
    const pending = partsOf(path).reverse();
    let real = '/';
    let hops = 0;
    for (let part = pending.pop(); part !== undefined; part = pending.pop()) {
      const next = part === '..' ? parentOf(real) : childOf(real, part);
      const entry = this.entries.get(next);
      if (entry?.type !== 'link' || (keepsLast && pending.length === 0)) {
        real = next;
        continue;
      }
      if (++hops > MOST_HOPS) throw new DiskError('ELOOP', path);
      const target = isInHome(entry.target) ? absolutePath(entry.target) : entry.target;
      if (target.startsWith('/')) real = '/';
      pending.push(...partsOf(target).reverse());
    }
    return real;
  }

  at(real: string): MockNode | undefined {
    return this.entries.get(real);
  }

  namesIn(folder: string): string[] {
    return [...(this.children.get(folder) ?? [])].sort(comparePaths);
  }

  /** The path itself and all below it, each folder before its content. Links are not followed. */
  walk(real: string, found: string[] = []): string[] {
    if (this.entries.has(real)) found.push(real);
    for (const name of this.namesIn(real)) this.walk(childOf(real, name), found);
    return found;
  }

  files(): Map<string, FileEntry> {
    const files = new Map<string, FileEntry>();
    for (const [path, entry] of this.entries) {
      if (entry.type !== 'folder') files.set(workspacePath(path), entry);
    }
    return files;
  }

  /** Makes any missing folders above it. */
  put(real: string, entry: MockNode, addedBytes: number = sizeOf(entry)): void {
    const isTooLarge = sizeOf(entry) > SANDBOX_LIMITS.fileBytes || addedBytes > this.bytesLeft;
    if (isTooLarge) throw new DiskError('ENOSPC', real);
    if (real.length > SANDBOX_LIMITS.pathCharacters) throw new DiskError('ENAMETOOLONG', real);
    let above = parentOf(real);
    while (!this.entries.has(above)) above = parentOf(above);
    if (this.entries.get(above) !== FOLDER) throw new DiskError('ENOTDIR', above);
    this.bytesLeft -= addedBytes + ENTRY_BYTES;
    this.place(real, entry);
  }

  remove(real: string): void {
    this.set(real, undefined);
  }

  /** What each path that was written since the last call held before. */
  takeJournal(): Map<string, MockNode | undefined> {
    const { journal } = this;
    this.journal = new Map();
    return journal;
  }

  rollBack(): void {
    for (const [path, entry] of this.takeJournal()) this.set(path, entry);
    this.journal.clear();
  }

  private place(real: string, entry: MockNode): void {
    if (!this.entries.has(parentOf(real))) this.place(parentOf(real), FOLDER);
    this.set(real, entry);
  }

  private set(real: string, entry: MockNode | undefined): void {
    this.everWritten.add(real);
    if (!this.journal.has(real)) this.journal.set(real, this.entries.get(real));
    const siblings = this.children.get(parentOf(real)) ?? new Set();
    this.children.set(parentOf(real), siblings);
    if (entry) {
      this.entries.set(real, entry);
      if (real !== '/') siblings.add(baseName(real));
    } else {
      this.entries.delete(real);
      siblings.delete(baseName(real));
    }
  }
}
