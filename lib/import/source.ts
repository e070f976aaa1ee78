import { UsageError } from '../util/usage-error';
import { formatNumber } from '../util/wording';
import type { FileContent } from '../workspace/files';
import { formatBytes, LIMITS } from '../workspace/limits';

/** A file that the user chose or dropped. Inside a folder, its path starts with that folder's name. */
export interface Picked {
  path: string;
  /** Null for a file or folder that was not opened. */
  file: File | null;
}

/** A file on disk or in a zip, not read yet. */
export interface Source {
  path: string;
  size: number;
  isLink: boolean;
  read(): Promise<FileContent>;
}

/** Gives a counter that throws a `UsageError` at the first file past the limits of an import. */
export function withinLimits(): (source: Source) => void {
  let [files, bytes] = [0, 0];
  return ({ size }) => {
    files += 1;
    bytes += size;
    if (files <= LIMITS.importFiles && bytes <= LIMITS.importBytes) return;
    const most =
      bytes > LIMITS.importBytes
        ? formatBytes(LIMITS.importBytes)
        : `${formatNumber(LIMITS.importFiles)} files`;
    throw new UsageError(`An import takes at most ${most}. Choose a smaller folder or zip.`);
  };
}
