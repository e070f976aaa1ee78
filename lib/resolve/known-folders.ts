import { HOSTS } from '../hosts/registry';
import type { Host } from '../model/host';
import type { FolderLocation } from '../model/location';
import { addToGroup } from '../util/groups';
import { oncePer } from '../util/once-per';
import { baseName, folderOf, HOME, isInHome } from '../workspace/paths';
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

let locations: FolderLocation[] | undefined;

/** As `knownFolders`, without the hosts. */
export function knownLocations(): FolderLocation[] {
  locations ??= knownFolders().map(({ location }) => location);
  return locations;
}

const byRoot = oncePer((folders: KnownFolder[]) => {
  const groups = new Map<string, KnownFolder[]>();
  for (const folder of folders) addToGroup(groups, folder.location.root, folder);
  return groups;
});

/** Each host's folder with this root. */
export function knownFoldersAt(root: string): KnownFolder[] {
  return byRoot(knownFolders()).get(root) ?? [];
}

/** Other programs keep their files in these too. */
const COMMON_FOLDERS = ['.github', '.config'];

/** The outermost folder of a root that holds only what is the hosts': `.example`, or `.github/agents`. */
export function hostFolderOf(root: string): string {
  const [first = '', second] = root.replace(HOME, '').split('/');
  return COMMON_FOLDERS.includes(first) ? `${first}/${second}` : first;
}

const SETTINGS_PLACES = new Set(
  HOSTS.flatMap(({ settingsFiles }) => settingsFiles)
    .filter(({ role }) => role === 'settings')
    .flatMap(({ places }) => places.map(({ path }) => path)),
);

/**
 * The folder in which a session would start to find this path in a host's project folder: empty for
 * the project's root. Null for a path in no such folder.
 */
export function packageOf(path: string): string | null {
  if (isInHome(path)) return null;
  for (const { index } of path.matchAll(/(?<=^|\/)\./g)) {
    const inner = path.slice(index);
    if (
      SETTINGS_PLACES.has(inner) ||
      knownLocations().some((location) => placeIn(location, inner))
    ) {
      return path.slice(0, Math.max(index - 1, 0));
    }
  }
  // A settings file can also lie in the folder itself.
  return SETTINGS_PLACES.has(baseName(path).replace(/\.jsonc$/, '.json')) ? folderOf(path) : null;
}
