import { oncePer } from '../util/once-per';

/**
 * A workspace is a map from path to content. Paths use `/` and start at the project root, or at
 * `~/` for the home folder. Content objects are never mutated: the engine caches by their identity.
 */
export type FileContent = TextFile | BinaryFile | LinkFile;

interface Provenance {
  /** Its permission bits, where a zip gave it other than the usual ones. Edits keep them. */
  readonly mode?: number;
  /** The path at which an import brought this very content. */
  readonly importedAt?: string;
}

/** UTF-8 text exactly as saved, with its byte order mark and line endings. */
export interface TextFile extends Provenance {
  readonly type: 'text';
  readonly text: string;
}

export interface BinaryFile extends Provenance {
  readonly type: 'bytes';
  readonly bytes: Uint8Array;
}

/** A symbolic link. The target is relative to the link's folder, or starts with `~/` or `/`. */
export interface LinkFile extends Provenance {
  readonly type: 'link';
  readonly target: string;
}

/** Stands in for a file on disk that was not read, so that it still gets a verdict. */
export interface UnreadFile {
  readonly type: 'unread';
  readonly reason: string;
}

export type Files = ReadonlyMap<string, FileContent>;
export type DiskFiles = ReadonlyMap<string, FileContent | UnreadFile>;

/** New content for a path; `null` deletes it. */
export interface FileChange {
  path: string;
  content: FileContent | null;
}

const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export function textFile(text: string): TextFile {
  return { type: 'text', text };
}

export function fromBytes(bytes: Uint8Array): TextFile | BinaryFile {
  try {
    return textFile(strictUtf8.decode(bytes));
  } catch {
    return { type: 'bytes', bytes };
  }
}

/** A link's bytes are its target's path, as on disk. */
export function toBytes(file: FileContent): Uint8Array {
  if (file.type === 'bytes') return file.bytes;
  return new TextEncoder().encode(file.type === 'text' ? file.text : file.target);
}

export function textFiles(texts: Readonly<Record<string, string>>): Map<string, FileContent> {
  return new Map(Object.entries(texts).map(([path, text]) => [path, textFile(text)]));
}

export function textAt(files: DiskFiles, path: string): string | null {
  const file = files.get(path);
  return file?.type === 'text' ? file.text : null;
}

/** The same changes, with each new version of a file keeping the permissions of the last. */
export function keepingModes<Change extends FileChange>(
  files: Files,
  changes: readonly Change[],
): Change[] {
  return changes.map((change) => {
    const { path, content } = change;
    const { mode } = files.get(path) ?? {};
    const inherits = content !== null && content.mode === undefined && mode !== undefined;
    return inherits ? { ...change, content: { ...content, mode } } : change;
  });
}

export function withChanges<Content>(
  files: ReadonlyMap<string, Content>,
  changes: readonly FileChange[],
): Map<string, Content | FileContent> {
  const changed = new Map<string, Content | FileContent>(files);
  for (const { path, content } of changes) {
    if (content === null) changed.delete(path);
    else changed.set(path, content);
  }
  return changed;
}

const decode = oncePer(({ bytes }: BinaryFile) => textFile(new TextDecoder().decode(bytes)));

/** The text that a program gets when it reads the file as UTF-8 without checking. */
export function asText(content: TextFile | BinaryFile): TextFile {
  return content.type === 'text' ? content : decode(content);
}
