import { API_ROOT, fromWire, type HeadFiles, type Snapshot, toWire } from '@/lib/project/protocol';
import { UsageError } from '@/lib/util/usage-error';
import type { FileContent, Files } from '@/lib/workspace/files';
import { useLaunchKey } from './launch-key';

const GONE =
  '`rolecall serve` does not answer. Start it again, and open the address that it prints.';
const OLD_KEY = '`rolecall serve` has a new key. Open the address that it printed.';

/** Rejects with a `UsageError` that says why. */
async function call(route: string, init: RequestInit = {}): Promise<unknown> {
  const headers = { ...init.headers, 'X-API-Key': useLaunchKey.getState().key ?? '' };
  const response = await fetch(`${API_ROOT}/${route}`, { ...init, headers }).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  throw new UsageError(response?.status === 401 ? OLD_KEY : (body?.error ?? GONE));
}

export async function snapshotSince(revision: number): Promise<Snapshot> {
  return (await call(`files?since=${revision}`)) as Snapshot;
}

/** Writes or deletes a file, but only if the disk has the `expected` version, or else no file. */
export async function replaceFile(
  path: string,
  file: FileContent | null,
  expected: string | undefined,
): Promise<void> {
  if (file?.type === 'link') throw new UsageError('Symbolic links are not saved.');
  await call(`files/content?${new URLSearchParams({ path: `/${path}` })}`, {
    method: file ? 'PUT' : 'DELETE',
    headers: expected === undefined ? {} : { 'If-Match': `"${expected}"` },
    body: file && JSON.stringify({ ...toWire(file), createOnly: expected === undefined }),
  });
}

/** The project's files as its last commit has them. */
export async function filesAtHead(): Promise<Files> {
  const { files } = (await call('head')) as HeadFiles;
  return new Map(files.map(([path, file]) => [path, fromWire(file)]));
}
