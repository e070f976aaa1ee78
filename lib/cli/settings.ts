// Reads the settings files first, because they can name further files and folders.

import { existsSync } from 'node:fs';
import { HOSTS, hostById } from '../hosts/registry';
import { settingsFileAt } from '../model/host';
import { type FolderLocation, isFolder } from '../model/location';
import { isSettingsFile } from '../resolve/relevance';
import { type HostChoice, situationFor } from '../session/subjects';
import type { DiskFiles } from '../workspace/files';
import { isInHome, leavesRoot } from '../workspace/paths';
import { diskPathOf, type Roots, readEntries } from './disk';
import { entryAt } from './places';
import type { DiskEntry } from './walk';

/** A marketplace leads to a manifest, and that to a file of servers. */
const MOST_ROUNDS = 4;

export interface Configured {
  /** The settings files that the hosts asked for, beyond those that were listed. */
  entries: DiskEntry[];
  folders: FolderLocation[];
}

function entryFor(roots: Roots, path: string): DiskEntry[] {
  const isSameFolder = roots.project === roots.home && !isInHome(path);
  if (leavesRoot(path) || isSameFolder || !existsSync(diskPathOf(roots, path))) return [];
  return [entryAt(path, diskPathOf(roots, path))];
}

/** Without `--host`, each host that has settings here is configured as a session would be. */
export function configureHosts(
  roots: Roots,
  listed: readonly DiskEntry[],
  choice: HostChoice,
  isApplied: (path: string) => boolean,
): Configured {
  const known = listed.filter(({ path }) => isSettingsFile(path));
  const hosts = choice.host
    ? [hostById(choice.host)]
    : HOSTS.filter((host) => known.some(({ path }) => settingsFileAt(host, path)));
  const ownChoice = choice.host ? choice : { ...choice, options: undefined };
  const asked = new Set(known.map(({ path }) => path));
  const entries: DiskEntry[] = [];
  let files: DiskFiles = readEntries(roots, known);
  for (let round = 1; ; round++) {
    const configurations = hosts.map((host) =>
      host.configure(situationFor(host, files, ownChoice).choices, files),
    );
    const wanted = configurations
      .flatMap(({ sources }) => [...sources.keys()])
      .filter((path) => !asked.has(path));
    for (const path of wanted) asked.add(path);
    const found = wanted.filter(isApplied).flatMap((path) => entryFor(roots, path));
    entries.push(...found);
    if (found.length === 0 || round === MOST_ROUNDS) {
      return {
        entries,
        folders: configurations.flatMap(({ locations }) => locations.filter(isFolder)),
      };
    }
    files = new Map([...files, ...readEntries(roots, found)]);
  }
}
