import { UsageError } from '../util/usage-error';
import { listInWords } from '../util/wording';
import { describeDiskError } from './walk';

/** One line for a user's mistake or a fault of the disk. Anything else is thrown again. */
export function messageOf(error: unknown): string {
  if (error instanceof UsageError) return error.message;
  const { syscall, path } = Object(error) as NodeJS.ErrnoException;
  if (syscall === undefined) throw error;
  return `Cannot use ${path === undefined ? 'a file' : `"${path}"`}: ${describeDiskError(error)}.`;
}

/** For a failure midway through several writes. */
export function withChangesSoFar(error: unknown, changed: readonly string[]): UsageError {
  const paths = listInWords([...new Set(changed)].map((path) => `"${path}"`));
  const before = paths ? `Only ${paths} changed before that.` : 'No file was changed.';
  return new UsageError(`${messageOf(error)} ${before}`);
}
