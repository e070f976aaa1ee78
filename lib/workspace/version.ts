import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { oncePer } from '../util/once-per';
import { type DiskFiles, type FileContent, toBytes } from './files';

/** Equal for equal content, and so a file's ETag. */
export const versionOf = oncePer((file: FileContent): string =>
  bytesToHex(sha256(toBytes(file))).slice(0, 16),
);

/** `undefined` and `null` are no file. */
export function isSameContent(
  left: FileContent | null | undefined,
  right: FileContent | null | undefined,
): boolean {
  if (!left || !right) return !left && !right;
  if (left.type === 'text' && right.type === 'text') return left.text === right.text;
  return left === right || versionOf(left) === versionOf(right);
}

/** The same files, each with the very content of `others` where that is equal, so that what is cached for it serves both. */
export function sharingContents(files: DiskFiles, others: DiskFiles): DiskFiles {
  return new Map(
    Array.from(files, ([path, file]) => {
      const other = others.get(path);
      const isSame =
        file.type !== 'unread' && other?.type === file.type && isSameContent(file, other);
      return [path, isSame ? other : file];
    }),
  );
}
