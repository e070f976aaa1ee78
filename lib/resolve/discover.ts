import { type Declaration, declarationOf } from '../model/declaration';
import type { Definition } from '../model/definition';
import type { Evidence } from '../model/evidence';
import {
  type FolderLocation,
  isFolder,
  type Location,
  nameFromPath,
  patternOf,
} from '../model/location';
import type { Candidate } from '../model/ranking';
import type { Reason } from '../model/reason';
import { oncePer } from '../util/once-per';
import { linkTargetIn } from '../workspace/links';
import { comparePaths } from '../workspace/paths';
import { filesSeen, type SeenFile, uninstalledPath } from './installation';
import { homeFor, type NearMiss, nearMissOf } from './near-miss';
import {
  findHit,
  isInsideSkill,
  type Placement,
  placeAsFolder,
  placeClosedFolder,
  skillFoldersAmong,
} from './place';
import { fileReader, whyNotRead } from './read-file';
import type { Situation } from './situation';

export interface Discovery {
  /** In path order within each location. */
  candidates: Candidate[];
  nearMisses: Definition[];
}

type Standing = Pick<Definition, 'status' | 'reason' | 'evidence'>;
type Whereabouts = Pick<
  Definition,
  'path' | 'kind' | 'locationId' | 'readAt' | 'belongsAt' | 'filePath'
>;

function definitionOf(
  declaration: Declaration,
  place: Whereabouts,
  standing: Standing,
): Definition {
  const { path, kind, locationId, readAt, belongsAt, filePath } = place;
  const { status, reason, evidence } = standing;
  return {
    path,
    kind,
    status,
    reason,
    evidence,
    shadowedBy: null,
    locationId,
    readAt,
    belongsAt,
    filePath,
    userInvocable: status === 'active' && declaration.hiddenFromUser === null,
    modelInvocable: status === 'active' && declaration.hiddenFromModel === null,
    ...declaration,
  };
}

const foundIn = oncePer((location: Location): Standing => {
  const reason: Reason = isFolder(location)
    ? { cause: 'found', pattern: patternOf(location), listedIn: location.only?.listedIn }
    : { cause: 'found', pattern: null };
  return { status: 'active', reason, evidence: location.evidence };
});

function skipped(reason: Reason, evidence: Evidence): Standing {
  return { status: 'skipped', reason, evidence };
}

function unread(path: string): Declaration {
  const name = nameFromPath(path.replace(/\/$/, ''));
  return declarationOf(null, { name, traits: null, headerState: 'missing' });
}

function linkAsText({ content }: SeenFile): Standing | null {
  const target = content.type === 'text' ? linkTargetIn(content.text) : null;
  return target === null ? null : skipped({ cause: 'link-as-text', target }, 'documented');
}

function standingOf(file: SeenFile, { location, root }: Placement): Standing {
  const { off, links } = location;
  const { link } = file;
  if (off?.status === 'skipped') {
    return skipped(
      { cause: off.cause ?? 'location-off', rule: off.ruling.text },
      off.ruling.evidence,
    );
  }
  if (
    link !== null &&
    link.length > root.length &&
    !(link === file.path ? links.files : links.folders)
  ) {
    return skipped({ cause: 'link', link }, links.evidence);
  }
  const asText = linkAsText(file);
  if (asText) return asText;
  const notRead = whyNotRead(file);
  return notRead ? skipped({ cause: 'not-read', rule: notRead }, 'assumed') : foundIn(location);
}

/** A link that leads nowhere, or has become text, standing where a folder would. */
function placeBrokenLink(
  folders: readonly FolderLocation[],
  file: SeenFile,
  skillFolders: ReadonlySet<string>,
): Placement | null {
  const isBroken = file.content.type === 'unread' && file.link === file.path;
  const placement = isBroken || linkAsText(file) ? placeAsFolder(folders, file.path) : null;
  return placement && isInsideSkill(file.path, placement.root, skillFolders) ? null : placement;
}

/** Finds the files in and near the host's locations, and reads each on its own. */
export function discover(situation: Situation, locations: readonly Location[]): Discovery {
  const { host } = situation;
  const folders = locations.filter(isFolder);
  const files = filesSeen(situation).sort((a, b) => comparePaths(a.path, b.path));
  const read = fileReader(situation);

  function open(file: SeenFile, placement: Placement | null): Declaration {
    const { content, path } = file;
    const isRead = placement && content.type !== 'unread' && !whyNotRead(file);
    return isRead ? read(file, content, placement) : unread(path);
  }

  function candidateOf(file: SeenFile, placement: Placement): Candidate {
    const { location, root } = placement;
    const { ownPath: path, path: readAt, filePath } = file;
    const { kind, id: locationId, off } = location;
    const home =
      off?.status === 'skipped' && !off.cause ? homeFor(folders, kind, readAt) : undefined;
    const belongsAt = home ? `${home.root}${readAt.slice(root.length)}` : null;
    const place = { path, kind, locationId, readAt, belongsAt, filePath };
    const definition = definitionOf(open(file, placement), place, standingOf(file, placement));
    if (file.link === file.path) definition.unreachable ??= location.links.unreachable;
    return { definition, location, root };
  }

  /** A near miss is read as it would be where it belongs, so that it shows under its own name. */
  function passedOver(file: SeenFile, { kind, reason, evidence, belongsAt }: NearMiss): Definition {
    const placement = belongsAt === null ? null : findHit(folders, belongsAt);
    const readAt = (placement && belongsAt) ?? file.path;
    const place = {
      path: file.ownPath,
      kind,
      locationId: null,
      readAt,
      belongsAt: belongsAt && uninstalledPath(file, belongsAt),
      filePath: file.filePath,
    };
    return definitionOf(
      open({ ...file, path: readAt }, placement),
      place,
      skipped(reason, evidence),
    );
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
      placeBrokenLink(folders, file, around.skillFolders);
    const miss = placement ? null : nearMissOf(file.path, around);
    if (placement) discovery.candidates.push(candidateOf(file, placement));
    if (miss) discovery.nearMisses.push(passedOver(file, miss));
  }

  for (const location of locations) {
    if (isFolder(location)) continue;
    const { kind, id: locationId, root } = location;
    for (const declaration of location.definitions) {
      const path = `${root}${declaration.name}`;
      const place = { path, kind, locationId, readAt: path, belongsAt: null, filePath: null };
      const definition = definitionOf(declaration, place, foundIn(location));
      discovery.candidates.push({ definition, location, root });
    }
  }
  return discovery;
}
