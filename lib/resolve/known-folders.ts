import type { Host } from '../hosts/host';
import { type FolderLocation, isFolder } from '../hosts/location';
import { HOSTS } from '../hosts/registry';

export interface KnownFolder {
  host: Host;
  location: FolderLocation;
}

/** The folders of a host under its default options. */
export function defaultFolders(host: Host): FolderLocation[] {
  return host.locations(host.options.parse({}), new Map()).filter(isFolder);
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
