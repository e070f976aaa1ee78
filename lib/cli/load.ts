import { type FolderLocation, isFolder } from '../hosts/location';
import { OTHER_TOOL_FOLDERS } from '../hosts/other-tools';
import { HOSTS } from '../hosts/registry';
import { hostsInUse } from '../resolve/hosts-in-use';
import { isManifest, relevantPaths } from '../resolve/relevance';
import { type Situation, situationOf } from '../resolve/situation';
import type { DiskFiles } from '../workspace/files';
import { LIMITS } from '../workspace/limits';
import { isInHome } from '../workspace/paths';
import { UsageError } from '../workspace/usage-error';
import { formatNumber } from '../workspace/wording';
import { listWorkspace, type Roots, readEntries, rootsOf } from './disk';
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

/** The folders to search for this host, near misses included; none when no host is named. */
export function foldersOf(
  { host, options }: CommonFlags,
  manifests: DiskFiles = new Map(),
): FolderLocation[] {
  if (host === undefined) return [];
  const situation = situationOf(host, options, manifests);
  const own = situation.host.locations(situation.options, situation.files).filter(isFolder);
  return [...own, ...OTHER_TOOL_FOLDERS];
}

/** A plugin's manifest can name further files, so it is read before the rest are chosen. */
export function manifestsAmong(roots: Roots, entries: readonly DiskEntry[]): DiskFiles {
  return readEntries(
    roots,
    entries.filter(({ path }) => isManifest(path)),
  );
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
    const most = formatNumber(LIMITS.importFiles);
    throw new UsageError(`The folder holds more than ${most} files to read. Name a smaller one.`);
  }
  return selected;
}

/** Reads a project and the home folder. With no `--host`, the files decide which host looks. */
export function loadSituation(dir: string, flags: CommonFlags, extent: Extent): Situation {
  const roots = rootsOf(dir, flags.home);
  const listed = listWorkspace(roots, foldersOf(flags));
  const entries = selectEntries(listed, foldersOf(flags, manifestsAmong(roots, listed)), extent);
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
