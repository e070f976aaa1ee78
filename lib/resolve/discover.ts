import { type Ruling, ruling } from '../hosts/evidence';
import {
  type FolderLocation,
  isFolder,
  type Location,
  nameFromPath,
  SKILL_FILE,
} from '../hosts/location';
import { type Kind, type Reading, readingOf } from '../hosts/reading';
import { comparePaths } from '../workspace/paths';
import type { Cause, Definition, Status } from './definition';
import { filesSeen, type SeenFile, uninstalledPath } from './installation';
import { homeFor, type NearMiss, nearMissOf } from './near-miss';
import { findHit, type Placement, placeClosedFolder, skillFoldersAmong } from './place';
import { fileReader, whyNotRead } from './read-file';
import type { Situation } from './situation';

/** A definition in one of the host's locations, on its way to a status. */
export interface Candidate {
  definition: Definition;
  location: Location;
  root: string;
}

export interface Discovery {
  /** In path order within each location. */
  candidates: Candidate[];
  nearMisses: Definition[];
}

export function setStatus(definition: Definition, status: Status, cause: Cause, why: Ruling): void {
  definition.status = status;
  definition.cause = cause;
  definition.reason = why.text;
  definition.evidence = why.evidence;
}

function definitionOf(reading: Reading, path: string, kind: Kind): Definition {
  return {
    path,
    kind,
    status: 'active',
    cause: null,
    reason: '',
    evidence: 'documented',
    shadowedBy: null,
    locationId: null,
    readAt: path,
    belongsAt: null,
    filePath: null,
    userInvocable: false,
    modelInvocable: false,
    ...reading,
  };
}

function unread(path: string): Reading {
  const name = nameFromPath(path.replace(/\/$/, ''));
  return readingOf(null, { name, settings: null, headerState: 'missing' });
}

function whyLinkIsSkipped(file: SeenFile, { location, root }: Placement): Ruling | null {
  if (file.link === null || file.link.length <= root.length) return null;
  const { files, folders, evidence } = location.links;
  if (file.link === file.path ? files : folders) return null;
  return ruling(evidence, `\`${file.link}\` is a symbolic link, which is not followed here.`);
}

/** A link that leads nowhere, standing where a skill's folder would. */
function placeBrokenSkillLink(
  folders: readonly FolderLocation[],
  file: SeenFile,
): Placement | null {
  const isBroken = file.content.type === 'unread' && file.link === file.path;
  return isBroken ? findHit(folders, `${file.path}/${SKILL_FILE}`) : null;
}

/** Finds the files in and near the host's locations, and reads each on its own. */
export function discover(situation: Situation, locations: readonly Location[]): Discovery {
  const { host } = situation;
  const folders = locations.filter(isFolder);
  const files = filesSeen(situation).sort((a, b) => comparePaths(a.path, b.path));
  const read = fileReader(situation);

  function open(file: SeenFile, placement: Placement): Definition {
    const { content, path } = file;
    const notRead = whyNotRead(file);
    const reading =
      notRead || content.type === 'unread' ? unread(path) : read(file, content, placement);
    const definition = definitionOf(reading, path, placement.location.kind);
    definition.path = file.ownPath;
    definition.filePath = file.filePath;
    if (notRead) setStatus(definition, 'skipped', 'not-read', ruling('assumed', notRead));
    return definition;
  }

  function candidateOf(file: SeenFile, placement: Placement): Candidate {
    const { location, root } = placement;
    const definition = open(file, placement);
    definition.locationId = location.id;
    const skippedLink = whyLinkIsSkipped(file, placement);
    if (skippedLink) setStatus(definition, 'skipped', 'link', skippedLink);
    if (location.off?.status === 'skipped') {
      setStatus(definition, 'skipped', 'location-off', location.off.ruling);
      const home = homeFor(folders, location.kind, file.path);
      definition.belongsAt = home ? `${home.root}${file.path.slice(root.length)}` : null;
    }
    return { definition, location, root };
  }

  /** A near miss is read as it would be where it belongs, so that it shows under its own name. */
  function passedOver(file: SeenFile, miss: NearMiss): Definition {
    const placement = miss.belongsAt === null ? null : findHit(folders, miss.belongsAt);
    const definition =
      placement && miss.belongsAt
        ? open({ ...file, path: miss.belongsAt }, placement)
        : definitionOf(unread(file.path), file.path, miss.kind);
    setStatus(definition, 'skipped', miss.cause, ruling(miss.evidence, miss.reason));
    return Object.assign(definition, {
      path: file.ownPath,
      filePath: file.filePath,
      belongsAt: miss.belongsAt && uninstalledPath(file, miss.belongsAt),
    });
  }

  const around = {
    host,
    locations: folders,
    skillFolders: skillFoldersAmong(files.map(({ path }) => path)),
  };
  const discovery: Discovery = { candidates: [], nearMisses: [] };
  for (const file of files) {
    const placement =
      placeClosedFolder(folders, file.path) ??
      findHit(folders, file.path) ??
      placeBrokenSkillLink(folders, file);
    const miss = placement ? null : nearMissOf(file.path, around);
    if (placement) discovery.candidates.push(candidateOf(file, placement));
    if (miss) discovery.nearMisses.push(passedOver(file, miss));
  }

  for (const location of locations) {
    if (isFolder(location)) continue;
    for (const reading of location.definitions) {
      const definition = definitionOf(reading, `${location.root}${reading.name}`, location.kind);
      definition.locationId = location.id;
      discovery.candidates.push({ definition, location, root: location.root });
    }
  }
  return discovery;
}
