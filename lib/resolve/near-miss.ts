import { OTHER_TOOL_FOLDERS } from '../hosts/other-tools';
import type { Kind } from '../model/declaration';
import type { Evidence } from '../model/evidence';
import type { Host } from '../model/host';
import {
  type FolderLocation,
  isSkillFileName,
  nameFromPath,
  pathIn,
  patternOf,
  takesFiles,
} from '../model/location';
import type { Reason } from '../model/reason';
import { baseName, extensionOf, isInHome } from '../workspace/paths';
import { knownFolders, knownLocations, packageOf } from './known-folders';
import {
  couldBeDefinition,
  depthOf,
  isToml,
  type Placement,
  placeIn,
  placeLoosely,
  whyUnsearched,
} from './place';

/** A file that looks like a definition, in a place where this host does not load it. */
export interface NearMiss {
  kind: Kind;
  reason: Reason;
  evidence: Evidence;
  belongsAt: string | null;
}

export interface Surroundings {
  host: Host;
  locations: readonly FolderLocation[];
  /** The folders that hold a skill file, under any spelling of its name. */
  skillFolders: ReadonlySet<string>;
}

/** Where a definition of this kind goes: in the same scope as `path` if the host has that scope. */
export function homeFor(
  locations: readonly FolderLocation[],
  kind: Kind,
  path: string,
): FolderLocation | undefined {
  const open = locations
    .filter(
      (location) =>
        location.kind === kind &&
        takesFiles(location) &&
        (location.scope === 'project' || location.scope === 'user') &&
        !location.root.includes('*'),
    )
    .sort((left, right) => Number(left.borrowed ?? 0) - Number(right.borrowed ?? 0));
  return open.find((location) => isInHome(location.root) === isInHome(path)) ?? open[0];
}

/** A file in another format has to be converted, and moving it would not help. */
function movedTo(location: FolderLocation, name: string, path: string): string | null {
  const target = pathIn(location, name);
  return isToml(target) === isToml(path) ? target : null;
}

function missInOwnFolder(path: string, placement: Placement, host: Host): NearMiss {
  const { location, root, rest } = placement;
  const { kind, layout, layoutEvidence: evidence, extensions } = location;
  const unsearched = whyUnsearched(placement);
  if (unsearched) {
    return {
      kind,
      reason: { cause: 'not-searched', rule: unsearched.text },
      evidence,
      belongsAt: null,
    };
  }
  const isFolders = layout === 'folders';
  const [least, most] = depthOf(location);
  const depth = rest.length - 1;
  const isLoose = isFolders && depth === 0 && !isSkillFileName(path);
  const name = isFolders && depth === 1 ? `${rest[0]}` : nameFromPath(path);
  const fileName = isFolders ? { found: baseName(path) } : { found: extensionOf(path), extensions };
  const reason: Reason =
    depth < least || depth > most || isLoose
      ? {
          cause: 'wrong-depth',
          host: host.name,
          isTooDeep: depth > most,
          pattern: patternOf(location),
        }
      : { cause: 'wrong-file-name', host: host.name, ...fileName };
  return { kind, reason, evidence, belongsAt: movedTo({ ...location, root }, name, path) };
}

/** Why a file that the host does not load was passed over; null when it is no definition at all. */
export function nearMissOf(path: string, around: Surroundings): NearMiss | null {
  const { host, locations } = around;
  const folders = [...locations, ...knownLocations(), ...OTHER_TOOL_FOLDERS];
  const placement = placeLoosely(folders, path);
  if (!placement || !couldBeDefinition(path, placement, around.skillFolders)) return null;

  const { location, root } = placement;
  const exact = folders.find((folder) => placeIn(folder, path)?.root === root);
  if (exact && locations.includes(exact)) {
    return missInOwnFolder(path, { ...placement, location: exact }, host);
  }
  const kind = isSkillFileName(path) ? 'skill' : location.kind;
  const home = homeFor(locations, kind, path);
  const facts = { host: host.name, root, kind, home: home?.root ?? null };
  const owner = knownFolders().find((known) => known.location === (exact ?? location))?.host;
  const cwd = packageOf(path);

  let reason: Reason = { cause: 'wrong-folder-name', ...facts };
  if (owner ? owner !== host : OTHER_TOOL_FOLDERS.includes(location)) {
    reason = { cause: 'other-host', owner: (exact && owner?.name) ?? null, ...facts };
  } else if (cwd !== null) {
    reason = { cause: 'nested-project', cwd, ...facts };
  }
  const belongsAt = home ? movedTo(home, nameFromPath(path), path) : null;
  return { kind, reason, evidence: home?.evidence ?? 'assumed', belongsAt };
}
