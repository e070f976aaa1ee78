// Reads what a verb needs of a project.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { OTHER_TOOL_FOLDERS } from '../hosts/other-tools';
import { HOSTS, hostById } from '../hosts/registry';
import { barOn } from '../import/select';
import type { FolderLocation } from '../model/location';
import { type Usage, usageOf } from '../resolve/hosts-in-use';
import {
  type KnownFolder,
  knownFolders,
  knownFoldersAt,
  knownLocations,
} from '../resolve/known-folders';
import { isMarkdown, isMedia, placeLoosely, skillFoldersAmong } from '../resolve/place';
import { isPersonalSettings, isSettingsFile, type Relevance } from '../resolve/relevance';
import type { Situation } from '../resolve/situation';
import type { IgnoreTest } from '../session/git-ignore';
import { type HostChoice, installedSituation, situationFor } from '../session/subjects';
import { type Survey, surveyOf } from '../session/survey';
import { UsageError } from '../util/usage-error';
import { formatNumber } from '../util/wording';
import { CONFIG_FILE } from '../workspace/config-file';
import type { DiskFiles, TextFile } from '../workspace/files';
import { LIMITS } from '../workspace/limits';
import { foldersAbove, isInHome, pathBelow } from '../workspace/paths';
import { diskPathOf, type ListChoice, listWorkspace, readEntries } from './disk';
import { ignoreTestIn } from './git-ignore';
import { isAskedFor, type Place, projectAround } from './places';
import { readDiskFile } from './read';
import { configureHosts } from './settings';
import type { DiskEntry } from './walk';
import { skillTestFor } from './walk';

/** The flags that every verb but `serve` takes. */
export interface CommonFlags {
  host?: string;
  home?: string;
  options?: unknown;
  format: string;
}

/**
 * `definitions`: what resolving needs. `texts`: also the supporting files that were asked about and
 * could be text. `skills`: every supporting file. Or the whole project.
 */
export type Extent = 'definitions' | 'texts' | 'skills' | 'everything';

export interface Loaded {
  files: DiskFiles;
  survey: Survey;
  choice: HostChoice;
}

/** A named file in a host's folder competes with the others of its kind; a stray one with none. */
function entriesAround({ roots, folders, files }: Place, choice: ListChoice): DiskEntry[] {
  if (folders.length > 0 || files.some(({ path }) => isSettingsFile(path)))
    return listWorkspace(roots, choice);
  const known = knownLocations();
  const placed = files.flatMap(({ path }) => placeLoosely(known, path)?.location ?? []);
  // The other hosts that read these folders judge the files too, if their own are there.
  const sharers = placed.flatMap(({ root }) =>
    knownFoldersAt(root).filter(({ location }) => location.borrowed),
  );
  const isSign = ({ host, location }: KnownFolder): boolean =>
    !location.borrowed && sharers.some((one) => one.host === host);
  const onlyFolders = [
    ...[...(choice.extraFolders ?? []), ...known].filter(({ kind }) =>
      placed.some((one) => one.kind === kind),
    ),
    ...knownFolders()
      .filter(isSign)
      .map(({ location }) => location),
  ];
  if (placed.length > 0) return listWorkspace(roots, { ...choice, onlyFolders });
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

interface Needs {
  extent: Extent;
  /** The files in these are read too, so that they are listed as near misses. */
  nearFolders?: readonly FolderLocation[];
  /** A scenario's text. What git ignores is read only where this names it. */
  mentions?: string;
  /** Leaves out the home folder's settings, unless `--home` or a path asks for them. */
  isImpersonal?: boolean;
}

function choiceFor(place: Place, { host, home, options }: CommonFlags): HostChoice {
  const { roots, cwd, folders } = place;
  // Personal files count for precedence. They are reported on only when asked for.
  const isReported = (path: string): boolean =>
    isAskedFor(place, path) || (isInHome(path) && home !== undefined && folders.includes(cwd));
  const exists = (path: string): boolean => existsSync(diskPathOf(roots, path));
  const disk = { projectPath: roots.project, exists };
  return { host, options, cwd, isReported, projectName: basename(roots.project), disk };
}

/** The JSON of a plugin itself, as against that of one of its skills. */
function isDeclaring(path: string): boolean {
  return path.endsWith('.json') && !/(^|\/)skills\/[^/]+\/[^.]/.test(path);
}

/** A report can quote a supporting file, so none is read that a link brings in from elsewhere. */
function textsAmong(
  entries: readonly DiskEntry[],
  wanted: ReadonlyMap<string, Relevance>,
  { files }: Place,
  { isReported }: HostChoice,
): DiskEntry[] {
  const namedFolders = skillFoldersAmong(files.map(({ path }) => path));
  const isInSkill = skillTestFor(entries);
  return entries.flatMap((entry) => {
    const { path, diskPath, links } = entry;
    if (wanted.get(path) !== 'supporting' && wanted.get(path) !== 'script') return entry;
    const isAsked =
      isReported(path) || foldersAbove(path).some((folder) => namedFolders.has(folder));
    if (!isAsked || isMedia(path) || barOn(path) !== null) return [];
    return links.length === 0 || isInSkill(diskPath)
      ? entry
      : { ...entry, fault: 'It is a link that leads out of its skill.' };
  });
}

export function loadPlace(place: Place, flags: CommonFlags, needs: Needs): Loaded {
  const { extent, nearFolders = [], mentions = '' } = needs;
  const { roots, cwd } = place;
  const choice = choiceFor(place, flags);
  const isIgnoredByGit = ignoreTestIn(roots.project);
  const isIgnored: IgnoreTest = (path) =>
    isIgnoredByGit(path) && !mentions.includes(basename(path));
  const isApplied = (path: string): boolean =>
    !needs.isImpersonal ||
    flags.home !== undefined ||
    !isPersonalSettings(path) ||
    isAskedFor(place, path);
  const ignored = new Set<string>();
  function list(folders: readonly FolderLocation[]): DiskEntry[] {
    ignored.clear();
    const extraFolders = [...folders, ...nearFolders];
    const found = entriesOf(place, {
      extraFolders,
      cwd,
      isIgnored,
      onIgnored: (path) => ignored.add(path),
    });
    return [...found.values()].filter(({ path }) => isApplied(path));
  }

  const chosen = configureHosts(roots, [], choice, () => false).folders;
  const listed = list(chosen);
  const { entries: named, folders } = configureHosts(roots, listed, choice, isApplied);
  const isUnwalked = ({ root, plugin }: FolderLocation): boolean =>
    plugin !== undefined && !chosen.some((folder) => folder.root === root);
  const walked = folders.some(isUnwalked) ? list(folders) : listed;
  const byPath = new Map([...named, ...walked].map((entry) => [entry.path, entry]));
  const entries = [...byPath.values()];

  function textOf(path: string): TextFile | null {
    const file = readDiskFile(byPath.get(path)?.diskPath ?? '', LIMITS.definitionBytes);
    return file.type === 'text' ? file : null;
  }
  const survey = surveyOf(
    {
      files: entries.map(({ path, diskPath }) => ({ path, target: diskPath })),
      textOf,
      isIgnored,
    },
    {
      cwd,
      isAskedFor: (path) => isAskedFor(place, path),
      named: new Set(place.files.map(({ path }) => path)),
      extraFolders: [...folders, ...nearFolders],
    },
  );
  for (const path of ignored) {
    if (isAskedFor(place, path)) survey.passedOver.push({ path, why: 'ignored' });
  }
  for (const { path } of named)
    if (!survey.relevant.has(path)) survey.relevant.set(path, 'settings');

  const wanted = new Map(survey.relevant);
  for (const path of survey.collections.flatMap(({ paths }) => paths)) {
    wanted.set(path, isMarkdown(path) || isDeclaring(path) ? 'definition' : 'supporting');
  }
  // A skill's other files are copied whole, however large.
  const mostBytes = extent === 'skills' ? LIMITS.importBytes : LIMITS.definitionBytes;
  const kept =
    extent === 'everything'
      ? entries.filter(({ path }) => wanted.has(path) || !isIgnored(path))
      : entries;
  const selected = selectEntries(
    extent === 'texts' ? textsAmong(kept, wanted, place, choice) : kept,
    wanted,
    extent,
  );
  const files = readEntries(roots, selected, mostBytes);
  return { files, survey, choice };
}

function whyNoHost(dir: string, usage: Usage): string {
  const [shared] = usage.orphans;
  const ids = (shared?.readers ?? HOSTS).map(({ id }) => id).join(', ');
  const found = shared
    ? `Several tools read "${shared.root}/", and nothing says which you use`
    : `No host's definitions are in "${dir}"`;
  return `${found}. Name one with --host: ${ids}.`;
}

/**
 * Reads a project and the home folder, for one host. With no `--host`, the files decide which. A
 * folder that has only plugins or collections is taken as if they were all installed.
 */
export function loadSituation(dir: string, flags: CommonFlags, needs: Needs): Situation {
  const { roots, cwd } = projectAround(dir, flags.home);
  const nearFolders = flags.host ? OTHER_TOOL_FOLDERS : [];
  const place = { roots, cwd, folders: [cwd], files: [] };
  const { files, survey, choice } = loadPlace(place, flags, { ...needs, nearFolders });
  const [first, ...others] = survey.hasHosted ? [] : survey.collections;
  if (first) return installedSituation(files, [first, ...others], choice, false);

  const { usage } = survey;
  const inUse = usage.hosts;
  const asked = usageOf([...survey.relevant.keys()].filter((path) => isAskedFor(place, path)));
  const host = flags.host ? hostById(flags.host) : (asked.hosts[0] ?? inUse[0]);
  if (host === undefined) throw new UsageError(whyNoHost(dir, usage));
  const situation = situationFor(host, files, choice, flags.host ? [] : inUse);
  if (flags.host !== undefined || flags.options === undefined) return situation;
  // The options can name further folders, which are read once the host is known.
  const options = { ...situation.choices, cwd: pathBelow(cwd, situation.choices.cwd ?? '') };
  return loadSituation(dir, { ...flags, host: host.id, options }, needs);
}
