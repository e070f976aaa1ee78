// Decides what is to be judged in a place, and by which hosts.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { outlineOf } from '../frontmatter/outline';
import type { Host } from '../hosts/host';
import { hostById } from '../hosts/registry';
import { hostsInUse, ownersOf } from '../resolve/hosts-in-use';
import { knownLocations } from '../resolve/known-folders';
import { type Collection, collectionsIn, mount } from '../resolve/mount';
import { isMarkdown, placeLoosely } from '../resolve/place';
import { relevantPaths } from '../resolve/relevance';
import { type Situation, situationOf } from '../resolve/situation';
import { CONFIG_FILE } from '../workspace/config-file';
import { LIMITS } from '../workspace/limits';
import { isInHome } from '../workspace/paths';
import { listWorkspace, type Roots, readDiskFile, readEntries } from './disk';
import { type CommonFlags, type Extent, foldersOf, manifestsAmong, selectEntries } from './load';
import { isAskedFor, type Place } from './places';
import type { DiskEntry } from './walk';

/** One host looking at some files. */
export interface Subject {
  situation: Situation;
  roots: Roots;
  /** Where a path of the situation really is; null for one that was not asked about. */
  originOf(path: string): string | null;
  /** Set for a plugin or a bare collection, which is judged as if installed at `to`. */
  mounted: { from: string; to: string | null } | null;
}

function hasAgentHeader({ diskPath }: DiskEntry): boolean {
  const file = readDiskFile(diskPath, LIMITS.definitionBytes);
  const keys = file.type === 'text' ? outlineOf(file).entries.map(({ key }) => key) : [];
  return keys.includes('name') && keys.includes('description');
}

/** A named file in a host's folder competes with the others of its kind; a stray one with none. */
function entriesAround({ roots, folders, files }: Place, flags: CommonFlags): DiskEntry[] {
  if (folders.length > 0) return listWorkspace(roots, foldersOf(flags));
  const known = knownLocations();
  const kinds = files.flatMap(({ path }) => placeLoosely(known, path)?.location.kind ?? []);
  if (kinds.length > 0) return listWorkspace(roots, foldersOf(flags), kinds);
  const diskPath = join(roots.project, CONFIG_FILE);
  return existsSync(diskPath) ? [{ path: CONFIG_FILE, diskPath, links: [] }] : [];
}

function entriesOf(place: Place, flags: CommonFlags): DiskEntry[] {
  const around = entriesAround(place, flags);
  const listed = new Set(around.map(({ path }) => path));
  return [...around, ...place.files.filter(({ path }) => !listed.has(path))];
}

function hostSubjects(place: Place, entries: readonly DiskEntry[], flags: CommonFlags): Subject[] {
  const { roots } = place;
  const paths = entries.map(({ path }) => path);
  // Personal files count for precedence. They are reported on only when asked for.
  const isReported = (path: string): boolean =>
    isAskedFor(place, path) ||
    (isInHome(path) && flags.home !== undefined && place.folders.includes(''));
  const hosts: Host[] = flags.host ? [hostById(flags.host)] : hostsInUse(paths.filter(isReported));
  const files = readEntries(roots, entries);
  const owners = flags.host ? null : ownersOf(paths);
  return hosts.map((host) => ({
    situation: situationOf(host.id, flags.options, files),
    roots,
    mounted: null,
    originOf: (path) => (isReported(path) && (owners?.get(path) ?? host) === host ? path : null),
  }));
}

function mountedSubject(
  place: Place,
  collection: Collection,
  entries: Map<string, DiskEntry>,
  flags: CommonFlags,
): Subject {
  const { roots } = place;
  const host = flags.host ? hostById(flags.host) : collection.host;
  const { paths, options, root } = mount(host, collection, basename(roots.project));
  const config = entries.get(CONFIG_FILE);
  const installed = [...paths].flatMap(([from, path]) => {
    const entry = entries.get(from);
    return entry ? [{ ...entry, path }] : [];
  });
  // A link keeps its guard against leading to a key, and is otherwise judged as the file itself.
  const direct = installed.filter(
    ({ links, diskPath }) => links.length === 0 || isMarkdown(diskPath),
  );
  const files = readEntries(roots, [
    ...direct.map((entry) => ({ ...entry, links: [] })),
    ...(config ? [config] : []),
  ]);
  const origins = new Map([...paths].map(([from, to]) => [to, from]));
  return {
    situation: situationOf(host.id, { ...(flags.options as object), ...options }, files),
    roots,
    mounted: { from: collection.root, to: root },
    originOf: (path) => origins.get(path) ?? null,
  };
}

export function subjectsOf(place: Place, flags: CommonFlags, extent: Extent): Subject[] {
  const entries = entriesOf(place, flags);
  const folders = foldersOf(flags, manifestsAmong(place.roots, entries));
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const relevant = relevantPaths([...byPath.keys()], folders);
  const isInHostFolder = (path: string): boolean =>
    ['definition', 'supporting'].includes(relevant.get(path) ?? '');
  const hosted = selectEntries(entries, folders, extent);
  const linkedTo = new Set(
    hosted.filter(({ links }) => links.length > 0).map(({ diskPath }) => diskPath),
  );
  const strays = entries
    .filter(
      ({ path, diskPath }) =>
        !isInHostFolder(path) && !linkedTo.has(diskPath) && isAskedFor(place, path),
    )
    .map(({ path }) => path);

  const hasHosted = hosted.some(({ path }) => isInHostFolder(path) && isAskedFor(place, path));
  const named = new Set(place.files.map(({ path }) => path));
  let collections = collectionsIn(strays, (path) => named.has(path));
  if (!hasHosted && collections.length === 0) {
    collections = collectionsIn(strays, (path) => hasAgentHeader(byPath.get(path) as DiskEntry));
  }
  const isNeeded = (path: string): boolean =>
    extent !== 'definitions' || /\.(md|json)$/i.test(path);
  return [
    ...hostSubjects(place, hosted, flags),
    ...collections.map((collection) =>
      mountedSubject(
        place,
        { ...collection, paths: collection.paths.filter(isNeeded) },
        byPath,
        flags,
      ),
    ),
  ];
}
