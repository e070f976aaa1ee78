import { folderPrefix } from '../model/common';
import type { Kind } from '../model/declaration';
import { type FolderLocation, pathIn, takesFiles } from '../model/location';
import { type Template, templateFor } from '../model/template';
import { homeFor } from '../resolve/near-miss';
import { sourceFileOf } from '../resolve/read-file';
import type { Resolution } from '../resolve/resolve';
import { slugOf, suffixOf } from '../util/slug';
import { textFile } from '../workspace/files';
import { isInHome, stemOf } from '../workspace/paths';

/** A scope in which a definition could be put, and the path that it would have there. */
export interface Destination {
  id: string;
  label: string;
  path: string;
}

/** The project's own folder first, since that is where most definitions go. */
function openFolders({ locations }: Resolution, kind: Kind): FolderLocation[] {
  const folders = locations.filter(takesFiles).filter((folder) => folder.kind === kind);
  const usual = homeFor(folders, kind, '');
  return usual ? [usual, ...folders.filter((folder) => folder !== usual)] : folders;
}

export function destinationsFor(resolution: Resolution, kind: Kind, name: string): Destination[] {
  return openFolders(resolution, kind).map((folder) => ({
    id: folder.id,
    label: folder.label,
    path: pathIn(folder, name),
  }));
}

/** Whether a call for the new sub-agent would be taken for one of another name. */
function isConfusable(
  { situation: { host, options }, catalog }: Resolution,
  location: FolderLocation,
  { path, text }: Template,
): boolean {
  const place = { location, root: location.root };
  const agent = host.read(sourceFileOf({ path, filePath: path }, textFile(text), place), options);
  const keys = host.callKeysOf?.(agent) ?? [];
  return catalog.agent.some(
    (other) =>
      slugOf(other.name) !== agent.name &&
      slugOf(stemOf(other.path)) !== agent.name &&
      host.callKeysOf?.(other).some((key) => keys.includes(key)),
  );
}

/** The name gets a number where the host could not otherwise tell it from a different one. */
function distinctTemplate(resolution: Resolution, folder: FolderLocation, name: string): Template {
  for (let copy = 1; ; copy++) {
    const slug = slugOf(name, { suffix: suffixOf(copy) });
    const template = templateFor(resolution.situation.host, folder, slug);
    if (folder.kind === 'skill' || !isConfusable(resolution, folder, template)) return template;
  }
}

/** A new definition of this name, as it would be in each scope. */
export function templatesFor(
  resolution: Resolution,
  kind: Kind,
  name: string,
): (Destination & Template)[] {
  return openFolders(resolution, kind).map((folder) => ({
    id: folder.id,
    label: folder.label,
    ...distinctTemplate(resolution, folder, name),
  }));
}

/** Each settings file that the host can have, as a new one would be. */
export function settingsTemplatesFor({
  situation: { host, options },
}: Resolution): (Omit<Destination, 'id'> & Template)[] {
  return host.settingsFiles.flatMap(({ places, template: text }) =>
    places.map(({ label, path }) => ({
      label,
      text,
      path: isInHome(path) ? path : `${folderPrefix(options.cwd ?? '')}${path}`,
    })),
  );
}
