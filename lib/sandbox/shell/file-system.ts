import type { FsStat, IFileSystem } from 'just-bash/browser';
import { resolveFrom } from '../../model/runtime/places';
import {
  type BinaryFile,
  fromBytes,
  type TextFile,
  textFile,
  toBytes,
} from '../../workspace/files';
import { DiskError } from '../disk/disk-error';
import type { GuardedDisk } from '../disk/guarded-disk';
import { FOLDER } from '../disk/mock-disk';
import { Halt } from '../halt';

const NULL_DEVICE = '/dev/null';
const MODIFIED = new Date('2026-01-01T00:00:00Z');

/** Commands word their errors by looking for these in a message. */
const SYSTEM_WORDING: Partial<Record<DiskError['code'], string>> = {
  ENOENT: 'no such file or directory',
  EEXIST: 'file already exists',
  EISDIR: 'illegal operation on a directory',
  ENOTDIR: 'not a directory',
  ENOTEMPTY: 'directory not empty',
};

type Encoding = Parameters<IFileSystem['readFile']>[1];

/** The shell passes raw bytes as text with one character for each. */
function isRaw(options: Encoding): boolean {
  const encoding = typeof options === 'string' ? options : options?.encoding;
  return encoding === 'binary' || encoding === 'latin1';
}

function dataOf(content: string | Uint8Array, options: Encoding): TextFile | BinaryFile {
  if (typeof content !== 'string') return fromBytes(content.slice());
  if (!isRaw(options) || !/[^\0-\x7f]/.test(content)) return textFile(content);
  return fromBytes(Uint8Array.from(content, (character) => character.charCodeAt(0)));
}

function textOf(file: TextFile | BinaryFile, options: Encoding): string {
  if (isRaw(options))
    return Array.from(toBytes(file), (byte) => String.fromCharCode(byte)).join('');
  return file.type === 'text' ? file.text : new TextDecoder().decode(file.bytes);
}

/**
 * Presents an agent's disk to the shell. Commands hide or misreport a refusal, so each is also
 * passed to `onDenied`. Once `isOver`, a command that lingers can reach nothing.
 */
export function shellFileSystem(
  disk: GuardedDisk,
  onDenied: (denial: Halt) => void,
  isOver: () => boolean,
): IFileSystem {
  const { raw } = disk;

  function call<Args extends unknown[], Result>(
    work: (...args: Args) => Result,
  ): (...args: Args) => Promise<Result> {
    return async (...args) => {
      if (isOver()) throw new Error('ETIMEDOUT: the command has been cut off');
      try {
        return work(...args);
      } catch (error) {
        if (error instanceof DiskError) {
          throw new Error(
            `${error.code}: ${SYSTEM_WORDING[error.code] ?? error.message}, '${args[0]}'`,
          );
        }
        if (!(error instanceof Halt)) throw error;
        onDenied(error);
        throw new Error(`EACCES: permission denied, '${args[0]}'`);
      }
    };
  }

  function read(path: string): TextFile | BinaryFile {
    return path === NULL_DEVICE ? textFile('') : disk.read(path);
  }

  function writer(appends: boolean): IFileSystem['writeFile'] {
    return call((path, content, options) => {
      if (path !== NULL_DEVICE) disk.write(path, dataOf(content, options), appends);
    });
  }

  function statOf(real: string): FsStat {
    const entry = real === NULL_DEVICE ? textFile('') : disk.entryAt(real);
    const runs = entry === FOLDER || (entry.type === 'text' && entry.text.startsWith('#!'));
    return {
      isFile: entry !== FOLDER && entry.type !== 'link',
      isDirectory: entry === FOLDER,
      isSymbolicLink: entry.type === 'link',
      mode: raw.modes.get(real) ?? (runs ? 0o755 : 0o644),
      size: entry.type === 'text' || entry.type === 'bytes' ? toBytes(entry).length : 0,
      mtime: MODIFIED,
      identity: real,
    };
  }

  /** The real path of an existing file that is about to be changed in place. */
  function changing(path: string): string {
    const real = raw.realPath(path);
    if (real !== NULL_DEVICE) disk.checkWrite(real, disk.entryAt(real) === FOLDER);
    return real;
  }

  return {
    readFile: call((path, options) => textOf(read(path), options)),
    readFileBuffer: call((path) => toBytes(read(path))),
    writeFile: writer(false),
    appendFile: writer(true),
    exists: call((path) => path === NULL_DEVICE || raw.at(raw.realPath(path)) !== undefined),
    stat: call((path) => statOf(raw.realPath(path))),
    lstat: call((path) => statOf(raw.realPath(path, true))),
    readdir: call((path) => disk.namesIn(path)),
    mkdir: call((path, options) =>
      options?.recursive ? disk.ensureFolder(path) : disk.create(path, FOLDER),
    ),
    createExclusive: call((path, { directory }) =>
      disk.create(path, directory ? FOLDER : textFile('')),
    ),
    rm: call((path, options) => {
      const isThere = raw.at(raw.realPath(path, true)) !== undefined;
      if (isThere || !options?.force) disk.remove(path, options?.recursive);
    }),
    cp: call((from, to, options) => {
      if (options?.recursive) disk.copy(from, to);
      else if (to !== NULL_DEVICE) disk.write(to, read(from));
    }),
    mv: call((from, to) => disk.move(from, to)),
    symlink: call((target, path) => disk.create(path, { type: 'link', target })),
    // A hard link is a second way to write its source. Here it is only a copy.
    link: call((from, to) => disk.create(to, read(changing(from)))),
    readlink: call((path) => {
      const entry = disk.entryAt(raw.realPath(path, true));
      if (entry.type !== 'link') throw new DiskError('EINVAL', path);
      return entry.target;
    }),
    realpath: call((path) => statOf(raw.realPath(path)).identity ?? path),
    chmod: call((path, mode) => void raw.modes.set(changing(path), mode)),
    utimes: call((path) => void changing(path)),
    resolvePath: resolveFrom,
    getAllPaths: () => raw.walk('/'),
  };
}
