import type { Evidence } from '../hosts/evidence';
import type { Host } from '../hosts/host';
import {
  type FolderLocation,
  isSkillFileName,
  nameFromPath,
  pathIn,
  patternOf,
  SKILL_FILE,
} from '../hosts/location';
import { OTHER_TOOL_FOLDERS } from '../hosts/other-tools';
import { KIND_LABELS, type Kind } from '../hosts/reading';
import { baseName, extensionOf, isInHome } from '../workspace/paths';
import type { Miss } from './definition';
import { knownFolders, knownLocations } from './known-folders';
import { couldBeDefinition, type Placement, placeIn, placeLoosely } from './place';

/** A file that looks like a definition, in a place where this host does not load it. */
export interface NearMiss {
  cause: Miss;
  kind: Kind;
  reason: string;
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
  const open = locations.filter(
    (location) =>
      location.kind === kind &&
      location.off?.status !== 'skipped' &&
      (location.scope === 'project' || location.scope === 'user') &&
      !location.root.includes('*'),
  );
  return open.find((location) => isInHome(location.root) === isInHome(path)) ?? open[0];
}

function missInOwnFolder(path: string, { location, root, rest }: Placement, host: Host): NearMiss {
  const isFolders = location.layout === 'folders';
  const depth = isFolders ? 2 : 1;
  const shared = {
    kind: location.kind,
    evidence: location.layoutEvidence,
    belongsAt: pathIn(
      { ...location, root },
      isFolders && rest.length === 2 ? `${rest[0]}` : nameFromPath(path),
    ),
  };
  if (location.layout !== 'tree' && rest.length !== depth) {
    const place = rest.length > depth ? 'too deep' : 'not in a folder of its own';
    const reason = `It is ${place}: ${host.name} reads only \`${patternOf(location)}\`.`;
    return { ...shared, cause: 'wrong-depth', reason };
  }
  const endings = location.extensions.map((extension) => `\`${extension}\``).join(' or ');
  const reason = isFolders
    ? `It is named \`${baseName(path)}\`, and ${host.name} reads only \`${SKILL_FILE}\`, letter for letter.`
    : `It ends in \`${extensionOf(path) || 'nothing'}\`, and ${host.name} reads only files that end in ${endings}.`;
  return { ...shared, cause: 'wrong-file-name', reason };
}

function missElsewhere(
  path: string,
  { location }: Placement,
  around: Surroundings,
  miss: Pick<NearMiss, 'cause' | 'reason'>,
): NearMiss {
  const kind = isSkillFileName(path) ? 'skill' : location.kind;
  const home = homeFor(around.locations, kind, path);
  const looksIn = home ? ` Its ${KIND_LABELS[kind]}s go in \`${home.root}/\`.` : '';
  return {
    kind,
    cause: miss.cause,
    reason: `${miss.reason}${looksIn}`,
    evidence: home?.evidence ?? 'assumed',
    belongsAt: home ? pathIn(home, nameFromPath(path)) : null,
  };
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
  const unread = `${host.name} does not look in \`${root}/\``;
  const owner = knownFolders().find((known) => known.location === (exact ?? location));
  if (owner ? owner.host !== host : OTHER_TOOL_FOLDERS.includes(location)) {
    const reason = exact && owner ? `${unread}, which ${owner.host.name} reads.` : `${unread}.`;
    return missElsewhere(path, placement, around, { cause: 'other-host', reason });
  }
  const isDeeper = root.split('/').length > location.root.split('/').length;
  const cause = isDeeper && !isInHome(path) ? 'nested-project' : 'wrong-folder-name';
  return missElsewhere(path, placement, around, { cause, reason: `${unread}.` });
}
