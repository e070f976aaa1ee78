import { type FolderLocation, isFolder } from '../hosts/location';
import { HOSTS } from '../hosts/registry';
import { hostsInUse } from '../resolve/hosts-in-use';
import { relevantPaths } from '../resolve/relevance';
import { type Situation, situationOf } from '../resolve/situation';
import { LIMITS } from '../workspace/limits';
import { isInHome } from '../workspace/paths';
import { UsageError } from '../workspace/usage-error';
import { listWorkspace, readEntries, rootsOf } from './disk';
import type { DiskEntry } from './walk';

/** The flags that every verb but `serve` takes. */
export interface CommonFlags {
  host?: string;
  home?: string;
  options?: unknown;
  format: string;
}

/** `definitions`: what resolving needs. `skills`: also their supporting files. Or the whole project. */
export type Extent = 'definitions' | 'skills' | 'everything';

/** The folders that the host reads under the given options; none when no host is named. */
export function foldersOf({ host, options }: CommonFlags): FolderLocation[] {
  if (host === undefined) return [];
  const situation = situationOf(host, options, new Map());
  return situation.host.locations(situation.options, situation.files).filter(isFolder);
}

export function selectEntries(
  entries: readonly DiskEntry[],
  folders: readonly FolderLocation[],
  extent: Extent,
): DiskEntry[] {
  const relevant = relevantPaths(
    entries.map(({ path }) => path),
    folders,
  );
  const selected = entries.filter(({ path, links, fault }) => {
    const relevance = relevant.get(path);
    if (relevance) return extent !== 'definitions' || relevance !== 'supporting';
    // A broken link or a closed folder may be standing where a skill should be.
    if (fault || links.at(-1)?.to === null) return true;
    return extent === 'everything' && !isInHome(path) && links.length === 0;
  });
  if (selected.length > LIMITS.importFiles) {
    const most = LIMITS.importFiles.toLocaleString('en');
    throw new UsageError(`The folder holds more than ${most} files to read. Name a smaller one.`);
  }
  return selected;
}

/** Reads a project and the home folder. With no `--host`, the files decide which host looks. */
export function loadSituation(dir: string, flags: CommonFlags, extent: Extent): Situation {
  const roots = rootsOf(dir, flags.home);
  const folders = foldersOf(flags);
  const entries = selectEntries(listWorkspace(roots, folders), folders, extent);
  const host = flags.host ?? hostsInUse(entries.map(({ path }) => path))[0]?.id;
  if (host === undefined) {
    const ids = HOSTS.map(({ id }) => id).join(', ');
    throw new UsageError(`No host's definitions are in "${dir}". Name one with --host: ${ids}.`);
  }
  if (flags.host === undefined && flags.options !== undefined) {
    return loadSituation(dir, { ...flags, host }, extent);
  }
  return situationOf(host, flags.options, readEntries(roots, entries));
}
