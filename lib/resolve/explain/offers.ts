// The edits that the ladder offers. Each is one that can be made without overwriting anything.

import type { Definition } from '../../model/definition';
import {
  type FolderLocation,
  isFolder,
  isSkillFileName,
  type Location,
  nameFromPath,
  pathIn,
  takesFiles,
} from '../../model/location';
import { templateFor } from '../../model/template';
import { extensionOf, folderOf } from '../../workspace/paths';
import { changesOf, type Edit, filesAt, type Transfer } from '../../workspace/what-if-steps';
import { knownLocations } from '../known-folders';
import { placeIn, placeLoosely } from '../place';
import type { Resolution } from '../resolve';

const OVERRIDE_BODY = 'Write what it should do here instead.';

/** Whether the folder around the file is the skill's own, and not a scope's. */
export function ownsFolder({ locations }: Resolution, definition: Definition): boolean {
  const { path, locationId } = definition;
  const location = locations.find(({ id }) => id === locationId);
  if (location) return location.layout === 'folders';
  const folders = [...locations.filter(isFolder), ...knownLocations()];
  return isSkillFileName(path) && (placeLoosely(folders, path)?.rest.length ?? 0) > 1;
}

/** Keeps what a host may take the name from: the file's own name, and any sub-folders. */
function pathFor(resolution: Resolution, definition: Definition, target: FolderLocation): string {
  const { readAt: path, locationId } = definition;
  const origin = resolution.locations.filter(isFolder).find(({ id }) => id === locationId);
  const rest = origin?.layout === target.layout ? placeIn(origin, path)?.rest : undefined;
  const plain = pathIn(target, nameFromPath(path));
  if (target.layout === 'folders' || !rest) return plain;
  return target.extensions.includes(extensionOf(path))
    ? `${folderOf(plain)}/${rest.join('/')}`
    : plain;
}

function ifPossible<Offer extends Edit>({ situation }: Resolution, edit: Offer): Offer | null {
  return changesOf(situation.files, edit).length > 0 ? edit : null;
}

/** A skill with supporting files goes only where it can keep them. */
export function transferTo(
  resolution: Resolution,
  definition: Definition,
  target: Location,
  type: Transfer['type'],
): Transfer | null {
  if (!takesFiles(target) || target.id === definition.locationId) return null;
  const from = definition.path;
  const hasFolder = ownsFolder(resolution, definition);
  const withFolder = hasFolder && target.layout === 'folders';
  const strands = hasFolder && !withFolder;
  if (strands && filesAt(resolution.situation.files, folderOf(from)).size > 1) return null;
  const to = pathFor(resolution, definition, target);
  return ifPossible(resolution, { type, from, to, withFolder });
}

/** The move that puts a near miss where the host finds it. */
export function rescueOf(resolution: Resolution, definition: Definition): Transfer | null {
  const { path: from, belongsAt: to } = definition;
  if (to === null) return null;
  const withFolder = isSkillFileName(to) && ownsFolder(resolution, definition);
  return ifPossible(resolution, { type: 'move', from, to, withFolder });
}

/** A second definition of the name: a copy of `model`, or a new file when it has none to copy. */
export function overrideIn(
  resolution: Resolution,
  model: Definition,
  target: Location,
): Edit | null {
  if (!takesFiles(target)) return null;
  const { host, files } = resolution.situation;
  if (files.get(model.path)?.type === 'text' && model.status !== 'skipped') {
    const copy = transferTo(resolution, model, target, 'copy');
    if (copy) return copy;
  }
  const { name } = model;
  const description = model.description || `Overrides ${name}.`;
  const { path, text } = templateFor(host, target, name, {
    name,
    description,
    body: OVERRIDE_BODY,
  });
  return ifPossible(resolution, { type: 'create', to: path, text });
}
