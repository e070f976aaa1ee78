import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { TOO_LARGE } from '../resolve/read-file';
import { type BinaryFile, fromBytes, type TextFile, type UnreadFile } from '../workspace/files';
import { describeDiskError } from './walk';

export function unread(reason: string): UnreadFile {
  return { type: 'unread', reason };
}

/** Never throws, and never waits on a pipe or a device. */
export function readDiskFile(
  diskPath: string,
  mostBytes: number,
): TextFile | BinaryFile | UnreadFile {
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
