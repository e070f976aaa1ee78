import { type FolderLocation, pathIn, takesFiles } from '../hosts/location';
import type { Kind } from '../hosts/reading';
import { type Template, templateFor } from '../hosts/template';
import type { Resolution } from '../resolve/resolve';
import { slugOf } from '../workspace/slug';

/** A scope in which a definition could be put, and the path that it would have there. */
export interface Destination {
  id: string;
  label: string;
  path: string;
}

/** The project's own folder first, since that is where most definitions go. */
function openFolders({ locations }: Resolution, kind: Kind): FolderLocation[] {
  const folders = locations.filter(takesFiles).filter((folder) => folder.kind === kind);
  const usual = folders.find(({ scope }) => scope === 'project');
  return usual ? [usual, ...folders.filter((folder) => folder !== usual)] : folders;
}

export function destinationsFor(resolution: Resolution, kind: Kind, name: string): Destination[] {
  return openFolders(resolution, kind).map((folder) => ({
    id: folder.id,
    label: folder.label,
    path: pathIn(folder, name),
  }));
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
    ...templateFor(resolution.situation.host, folder, slugOf(name)),
  }));
}
