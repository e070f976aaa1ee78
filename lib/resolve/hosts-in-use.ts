import type { Host } from '../model/host';
import { isInHome } from '../workspace/paths';
import { knownFolders } from './known-folders';
import {
  couldBeDefinition,
  findHit,
  placeClosedFolder,
  placeLoosely,
  skillFoldersAmong,
} from './place';

/** The host whose folder each would-be definition lies in. */
export function ownersOf(paths: readonly string[]): Map<string, Host> {
  const known = knownFolders();
  const folders = known.map(({ location }) => location);
  const skillFolders = skillFoldersAmong(paths);
  const owners = new Map<string, Host>();
  for (const path of paths) {
    const hit = placeClosedFolder(folders, path) ?? findHit(folders, path);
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
  const inProject = owners.filter(([path]) => !isInHome(path));
  const counts = new Map<Host, number>();
  for (const [, host] of inProject.length > 0 ? inProject : owners) {
    counts.set(host, (counts.get(host) ?? 0) + 1);
  }
  return [...counts].sort(([, left], [, right]) => right - left).map(([host]) => host);
}
