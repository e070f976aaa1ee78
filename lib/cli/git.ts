// Reads a commit through git's plumbing, which runs no hook or filter and changes nothing.

import { spawnSync } from 'node:child_process';
import { UsageError } from '../util/usage-error';
import { LIMITS } from '../workspace/limits';

/** A repository's own settings must not start a program, nor a partial clone fetch anything. */
const HARMLESS = [
  '-c',
  'core.fsmonitor=false',
  '-c',
  'protocol.allow=never',
  '--no-optional-locks',
];

export interface TreeEntry {
  /** From the repository's root. */
  path: string;
  object: string;
  size: number;
  isLink: boolean;
}

function run(repository: string, args: string[], input?: string): ReturnType<typeof spawnSync> {
  const settings = { cwd: repository, input, maxBuffer: 2 * LIMITS.importBytes };
  return spawnSync('git', [...HARMLESS, '--literal-pathspecs', ...args], settings);
}

function outputOf(repository: string, args: string[], input?: string): Buffer {
  const { status, stdout, stderr, error } = run(repository, args, input);
  if (status === 0 && !error) return stdout as Buffer;
  const [why] = String(error?.message ?? stderr).split('\n');
  throw new UsageError(`git ${args[0]} failed in "${repository}": ${why}`);
}

/** Null when git knows no such commit there. */
export function commitOf(repository: string, ref: string): string | null {
  const { status, stdout } = run(repository, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${ref}^{commit}`,
  ]);
  return status === 0 ? String(stdout).trim() : null;
}

/** The files of a commit below `folder`. Those of a submodule are not among them. */
export function treeOf(repository: string, commit: string, folder: string): TreeEntry[] {
  const listing = outputOf(repository, ['ls-tree', '-r', '-z', '-l', commit, '--', folder || '.']);
  return String(listing)
    .split('\0')
    .flatMap((line) => {
      const [, mode, object = '', size, path = ''] =
        /^(\d+) blob (\w+) +(\S+)\t(.+)$/s.exec(line) ?? [];
      return mode ? { path, object, size: Number(size), isLink: mode === '120000' } : [];
    });
}

export function contentsOf(repository: string, entries: readonly TreeEntry[]): Buffer[] {
  const batch = outputOf(
    repository,
    ['cat-file', '--batch'],
    entries.map(({ object }) => `${object}\n`).join(''),
  );
  let position = 0;
  return entries.map(({ size, path }) => {
    const start = batch.indexOf('\n', position) + 1;
    if (!batch.toString('latin1', position, start).includes(' blob ')) {
      throw new UsageError(`This clone lacks the earlier "${path}". Fetch it without a filter.`);
    }
    position = start + size + 1;
    return batch.subarray(start, start + size);
  });
}

/** What git ignores and does not track. A whole folder ends in `/`. */
export function ignoredIn(repository: string): Set<string> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  return new Set(String(outputOf(repository, args)).split('\0'));
}
