import { HOSTS } from '../hosts/registry';
import type { Host } from '../model/host';
import type { FolderLocation } from '../model/location';
import { isInHome } from '../workspace/paths';
import { placeIn } from './place';
import { searchedFolders } from './situation';

export interface KnownFolder {
  host: Host;
  location: FolderLocation;
}

/** The folders of a host under its default options. */
export function defaultFolders(host: Host): FolderLocation[] {
  return searchedFolders({ host, choices: host.options.parse({}), files: new Map() });
}

let known: KnownFolder[] | undefined;

/** Every host's default folders. A folder that several read comes first under its owner. */
export function knownFolders(): KnownFolder[] {
  known ??= HOSTS.flatMap((host) => defaultFolders(host).map((location) => ({ host, location })))
    .filter(({ location }) => !location.root.includes('**'))
    .sort(
      (left, right) => Number(left.location.borrowed ?? 0) - Number(right.location.borrowed ?? 0),
    );
  return known;
}

/** As `knownFolders`, without the hosts. */
export function knownLocations(): FolderLocation[] {
  return knownFolders().map(({ location }) => location);
}

/**
 * The folder in which a session would start to find this path in a host's project folder: empty for
 * the project's root. Null for a path in no such folder.
 */
export function packageOf(path: string): string | null {
  if (isInHome(path)) return null;
  for (const { index } of path.matchAll(/(?<=^|\/)\./g)) {
    const inner = path.slice(index);
    const isSettings = HOSTS.some(({ settingsFiles }) =>
      settingsFiles.some(
        ({ role, places }) => role === 'settings' && places.some((place) => place.path === inner),
      ),
    );
    if (isSettings || knownFolders().some(({ location }) => placeIn(location, inner))) {
      return path.slice(0, Math.max(index - 1, 0));
    }
  }
  return null;
}
