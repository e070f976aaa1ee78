import * as z from 'zod';
import { hostById } from '../hosts/registry';
import type { HostOptions, ReadingId, SpawnRequest } from '../model/call';
import type { Host } from '../model/host';
import { type FolderLocation, isFolder } from '../model/location';
import { UsageError, withSuggestion } from '../util/usage-error';
import type { DiskFiles } from '../workspace/files';
import { existsIn } from '../workspace/links';

// zod would otherwise probe for `eval`, which the site's Content-Security-Policy reports.
z.config({ jitless: true });

/** Files that lie in no host's folder, and are judged as if installed. */
export interface Installation {
  /** Each file's path once installed, by its path now. */
  paths: ReadonlyMap<string, string>;
  /** Set when neither the user nor the files have said which host they are for. */
  isHostGuessed: boolean;
}

/** One host, in one state, looking at one workspace. */
export interface Situation {
  host: Host;
  /** The user's options, checked, with every default filled in. */
  choices: HostOptions;
  /** The same, and once resolved also what the host's settings files say. */
  options: HostOptions;
  files: DiskFiles;
  /** Set when the host is shown these paths and no others. */
  visible?: readonly string[];
  installation?: Installation;
  /** The hosts that judge the workspace's files, where that is known already. */
  inUse?: readonly Host[];
  /** Whether a file or folder is there, where `files` are only some of what is. */
  exists?(path: string): boolean;
}

function parseKeys<Value>(schema: z.ZodType<Value>, input: unknown, what: string): Value {
  const { data, error } = schema.safeParse(input);
  const [issue] = error?.issues ?? [];
  if (!issue) return data as Value;
  if (issue.code === 'unrecognized_keys' && issue.path.length === 0) {
    const [key = ''] = issue.keys;
    const known = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
    throw new UsageError(withSuggestion(`There is no key "${key}" in ${what}.`, key, known));
  }
  const place = issue.path.length > 0 ? `"${issue.path.join('.')}" in ${what}` : what;
  throw new UsageError(`Cannot use ${place}. ${issue.message}.`);
}

/** Throws a `UsageError` for an unknown host or option. */
export function situationOf(hostId: string, options: unknown, files: DiskFiles): Situation {
  const host = hostById(hostId);
  const choices = parseKeys(host.options, options ?? {}, `${host.name}'s options`);
  return { host, files, choices, options: choices };
}

/** The folders that the host searches, without reading what is in them. */
export function searchedFolders({
  host,
  choices,
  files,
}: Pick<Situation, 'host' | 'choices' | 'files'>): FolderLocation[] {
  return host.configure(choices, files).locations.filter(isFolder);
}

/** Throws a `UsageError` for an unknown key or a bad value. */
export function requestFor(host: Host, request: unknown): SpawnRequest {
  return parseKeys(host.request, request, `a request to ${host.name}`);
}

/** The same situation under the host's other reading; null for a host that has only one. */
export function otherReading(situation: Situation): Situation | null {
  const { choices, options } = situation;
  if (!options.reading) return null;
  const reading: ReadingId = options.reading === 'source' ? 'documented' : 'source';
  return { ...situation, choices: { ...choices, reading }, options: { ...options, reading } };
}

export function existsFor({ exists, files }: Situation, path: string): boolean {
  return existsIn(files, path) || (exists?.(path) ?? false);
}
