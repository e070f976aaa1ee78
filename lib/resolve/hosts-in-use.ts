import { HOSTS } from '../hosts/registry';
import { type Host, settingsFileAt } from '../model/host';
import { isInHome } from '../workspace/paths';
import { knownFolders } from './known-folders';
import {
  couldBeDefinition,
  couldBeFolderLink,
  findHit,
  placeAsFolder,
  placeClosedFolder,
  placeLoosely,
  skillFoldersAmong,
} from './place';

/** With `isBorrowed`, among the settings files that other tools use too. */
function settingsOwnerOf(path: string, isBorrowed = false): Host | undefined {
  return HOSTS.find((host) => {
    const file = settingsFileAt(host, path);
    return file !== undefined && Boolean(file.borrowed) === isBorrowed;
  });
}

/** The host whose settings each file is, or in whose folder a would-be definition lies. */
export function ownersOf(paths: readonly string[]): Map<string, Host> {
  const known = knownFolders();
  const folders = known.map(({ location }) => location);
  const skillFolders = skillFoldersAmong(paths);
  const owners = new Map<string, Host>();
  for (const path of paths) {
    const settingsOwner = settingsOwnerOf(path);
    if (settingsOwner) owners.set(path, settingsOwner);
    const asFolder = couldBeFolderLink(folders, path) ? placeAsFolder(folders, path) : null;
    const hit = placeClosedFolder(folders, path) ?? findHit(folders, path) ?? asFolder;
    const placement = hit ?? placeLoosely(folders, path);
    if (!placement || !(hit || couldBeDefinition(path, placement, skillFolders))) continue;
    const owner = known[folders.indexOf(placement.location)]?.host;
    if (owner) owners.set(path, owner);
  }
  return owners;
}

/** The hosts that these files are for, likeliest first. The project counts before the home folder. */
export function hostsInUse(paths: readonly string[]): Host[] {
  const owners = [...ownersOf(paths)];
  if (owners.length === 0)
    return [...new Set(paths.flatMap((path) => settingsOwnerOf(path, true) ?? []))];
  const inProject = owners.filter(([path]) => !isInHome(path));
  const counts = new Map<Host, number>();
  for (const [, host] of inProject.length > 0 ? inProject : owners) {
    counts.set(host, (counts.get(host) ?? 0) + 1);
  }
  return [...counts].sort(([, left], [, right]) => right - left).map(([host]) => host);
}
