import type { FileChange, FileContent, Files } from './files';
import { versionOf } from './version';

/** The file on disk that an unsaved change started from; null when there was none. */
export type Base = {
  version: string;
  text?: string;
  /** Set once the page has deleted or moved it, so that a new file in its place is not taken for an edit. */
  wasRemoved?: boolean;
} | null;

/** By path, for each unsaved change. Every other file is its own base. Plain JSON, for the journal. */
export type Bases = Readonly<Record<string, Base>>;

interface Based {
  files: Files;
  bases?: Bases;
}

export function baseOf(file: FileContent | null | undefined): Base {
  if (!file) return null;
  return { version: versionOf(file), ...(file.type === 'text' && { text: file.text }) };
}

export function isAsBase(file: FileContent | null | undefined, base: Base): boolean {
  if (!file || !base) return !file && !base;
  if (file.type === 'text' && base.text !== undefined) return file.text === base.text;
  return versionOf(file) === base.version;
}

export function baseAt({ files, bases = {} }: Based, path: string): Base {
  return Object.hasOwn(bases, path) ? (bases[path] ?? null) : baseOf(files.get(path));
}

/** A change that also says what the new content starts from. Otherwise the base stays. */
export interface BasedChange extends FileChange {
  base?: Base;
}

/** Only a served project has bases. */
export function basesAfter(before: Based, changes: readonly BasedChange[]): Bases | undefined {
  if (!before.bases) return undefined;
  const bases = new Map(Object.entries(before.bases));
  for (const { path, content, base = baseAt(before, path) } of changes) {
    if (isAsBase(content, base)) bases.delete(path);
    else bases.set(path, base && content === null ? { ...base, wasRemoved: true } : base);
  }
  return Object.fromEntries(bases);
}
