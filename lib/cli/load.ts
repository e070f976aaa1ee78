// Reads what a verb needs of a project.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type FolderLocation, isFolder } from '../hosts/location';
import { OTHER_TOOL_FOLDERS } from '../hosts/other-tools';
import { HOSTS } from '../hosts/registry';
import { hostsInUse } from '../resolve/hosts-in-use';
import { knownLocations } from '../resolve/known-folders';
import { isMarkdown, placeLoosely } from '../resolve/place';
import { isManifest, type Relevance } from '../resolve/relevance';
import { type Situation, situationOf } from '../resolve/situation';
import { type HostChoice, installedSituation } from '../session/subjects';
import { type PassedOver, type Survey, surveyOf } from '../session/survey';
import { CONFIG_FILE } from '../workspace/config-file';
import type { DiskFiles, TextFile } from '../workspace/files';
import { LIMITS } from '../workspace/limits';
import { isInHome } from '../workspace/paths';
import { UsageError } from '../workspace/usage-error';
import { formatNumber } from '../workspace/wording';
import { type ListChoice, listWorkspace, readEntries, rootsOf } from './disk';
import { ignoreTestIn } from './git-ignore';
import { isAskedFor, type Place } from './places';
import { readDiskFile } from './read';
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

export interface Loaded {
  files: DiskFiles;
  survey: Survey;
  choice: HostChoice;
}

/** The folders to search for this host; none when no host is named. */
function foldersOf(
  { host, options }: CommonFlags,
  manifests: DiskFiles = new Map(),
): FolderLocation[] {
  if (host === undefined) return [];
  const situation = situationOf(host, options, manifests);
  return situation.host.locations(situation.options, situation.files).filter(isFolder);
}

/** A named file in a host's folder competes with the others of its kind; a stray one with none. */
function entriesAround({ roots, folders, files }: Place, choice: ListChoice): DiskEntry[] {
  if (folders.length > 0) return listWorkspace(roots, choice);
  const known = knownLocations();
  const onlyKinds = files.flatMap(({ path }) => placeLoosely(known, path)?.location.kind ?? []);
  if (onlyKinds.length > 0) return listWorkspace(roots, { ...choice, onlyKinds });
  const diskPath = join(roots.project, CONFIG_FILE);
  return existsSync(diskPath) ? [{ path: CONFIG_FILE, diskPath, links: [] }] : [];
}

function entriesOf(place: Place, choice: ListChoice): Map<string, DiskEntry> {
  return new Map(
    [...place.files, ...entriesAround(place, choice)].map((entry) => [entry.path, entry]),
  );
}

export function selectEntries(
  entries: readonly DiskEntry[],
  relevant: ReadonlyMap<string, Relevance>,
  extent: Extent,
): DiskEntry[] {
  const selected = entries.filter(({ path, links }) => {
    const relevance = relevant.get(path);
    if (relevance) return extent !== 'definitions' || relevance !== 'supporting';
    // A broken link may be standing where a skill should be.
    if (links.at(-1)?.to === null) return true;
    return extent === 'everything' && !isInHome(path) && links.length === 0;
  });
  if (selected.length > LIMITS.importFiles) {
    const most = formatNumber(LIMITS.importFiles);
    throw new UsageError(`The folder holds more than ${most} files to read. Name a smaller one.`);
  }
  return selected;
}

/** With `nearFolders`, the files in those are read too, so that they are listed as near misses. */
export function loadPlace(
  place: Place,
  flags: CommonFlags,
  extent: Extent,
  nearFolders: readonly FolderLocation[] = [],
): Loaded {
  const { roots } = place;
  const ignored: PassedOver[] = [];
  const byPath = entriesOf(place, {
    extraFolders: [...foldersOf(flags), ...nearFolders],
    onIgnored: (path) => ignored.push({ path, why: 'ignored' }),
  });
  const entries = [...byPath.values()];

  function textOf(path: string): TextFile | null {
    const file = readDiskFile(byPath.get(path)?.diskPath ?? '', LIMITS.definitionBytes);
    return file.type === 'text' ? file : null;
  }
  // A plugin's manifest can name further files, so it is read before the rest are chosen.
  const manifests = flags.host ? entries.filter(({ path }) => isManifest(path)) : [];
  const survey = surveyOf(
    {
      files: entries.map(({ path, diskPath }) => ({ path, target: diskPath })),
      textOf,
      isIgnored: ignoreTestIn(roots.project),
    },
    {
      isAskedFor: (path) => isAskedFor(place, path),
      named: new Set(place.files.map(({ path }) => path)),
      extraFolders: [...foldersOf(flags, readEntries(roots, manifests)), ...nearFolders],
    },
  );
  survey.passedOver.push(...ignored.filter(({ path }) => isAskedFor(place, path)));

  const wanted = new Map(survey.relevant);
  for (const path of survey.collections.flatMap(({ paths }) => paths)) {
    wanted.set(path, isMarkdown(path) || isManifest(path) ? 'definition' : 'supporting');
  }
  // A skill's other files are copied whole, however large.
  const mostBytes = extent === 'skills' ? LIMITS.importBytes : LIMITS.definitionBytes;
  const files = readEntries(roots, selectEntries(entries, wanted, extent), mostBytes);

  // Personal files count for precedence. They are reported on only when asked for.
  const isReported = (path: string): boolean =>
    isAskedFor(place, path) ||
    (isInHome(path) && flags.home !== undefined && place.folders.includes(''));
  const { host, options } = flags;
  const projectName = basename(roots.project);
  return { files, survey, choice: { host, options, isReported, projectName } };
}

/**
 * Reads a project and the home folder, for one host. With no `--host`, the files decide which. A
 * folder that has only plugins or collections is taken as if they were all installed.
 */
export function loadSituation(dir: string, flags: CommonFlags, extent: Extent): Situation {
  const place = { roots: rootsOf(dir, flags.home), folders: [''], files: [] };
  const nearFolders = flags.host ? OTHER_TOOL_FOLDERS : [];
  const { files, survey, choice } = loadPlace(place, flags, extent, nearFolders);
  const [first, ...others] = survey.hasHosted ? [] : survey.collections;
  if (first) return installedSituation(files, [first, ...others], choice, false);

  const host = flags.host ?? hostsInUse([...survey.relevant.keys()])[0]?.id;
  if (host === undefined) {
    const ids = HOSTS.map(({ id }) => id).join(', ');
    throw new UsageError(`No host's definitions are in "${dir}". Name one with --host: ${ids}.`);
  }
  if (flags.host === undefined && flags.options !== undefined) {
    return loadSituation(dir, { ...flags, host }, extent);
  }
  return situationOf(host, flags.options, files);
}
