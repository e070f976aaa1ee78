// Which hosts a workspace is for, and which of them judge each file.

import { HOSTS } from '../hosts/registry';
import { type Host, settingsFileAt } from '../model/host';
import type { FolderLocation } from '../model/location';
import { listInWords } from '../util/wording';
import { CONFIG_FILE } from '../workspace/config-file';
import { isInHome } from '../workspace/paths';
import { knownFoldersAt, knownLocations } from './known-folders';
import {
  couldBeDefinition,
  couldBeFolderLink,
  findHit,
  isReadIn,
  placeAsFolder,
  placeClosedFolder,
  placeLoosely,
  skillFoldersAmong,
} from './place';
import { isSettingsFile } from './relevance';

/** The hosts that have a folder or a settings file at one path. */
interface Claim {
  /** Null in a folder that is no host's own. */
  owner: Host | null;
  /** The others that read the file there. */
  sharers: Host[];
  /** The folder as the hosts name it, or the settings file. */
  root: string;
}

export interface Usage {
  /** The hosts whose own files are in the project, or that are listed; likeliest first. */
  hosts: Host[];
  /** For each file that some host claims. Empty where none of its readers is in use. */
  judges: ReadonlyMap<string, readonly Host[]>;
  /** The shared folders that hold files, and that no host in use reads. */
  orphans: { root: string; readers: Host[] }[];
}

/** With `isBorrowed`, among the settings files that other tools use too. */
function settingsOwnerOf(path: string, isBorrowed = false): Host | undefined {
  if (!isSettingsFile(path)) return undefined;
  return HOSTS.find((host) => {
    const file = settingsFileAt(host, path);
    return file !== undefined && Boolean(file.borrowed) === isBorrowed;
  });
}

function claimOn(path: string, { root }: FolderLocation): Claim {
  const folders = knownFoldersAt(root);
  const owner = folders.find(({ location }) => !location.borrowed)?.host ?? null;
  // A misplaced file is its owner's to report. With no owner, it was meant for any of them.
  const readers = folders.filter(
    ({ host, location }) => host !== owner && (!owner || isReadIn(location, path)),
  );
  return { owner, sharers: readers.map(({ host }) => host), root };
}

function claimsOn(paths: readonly string[]): Map<string, Claim> {
  const folders = knownLocations();
  const skillFolders = skillFoldersAmong(paths);
  const claims = new Map<string, Claim>();
  for (const path of paths) {
    const owner = settingsOwnerOf(path);
    if (owner) claims.set(path, { owner, sharers: [], root: path });
    const asFolder = couldBeFolderLink(folders, path) ? placeAsFolder(folders, path) : null;
    const hit = placeClosedFolder(folders, path) ?? findHit(folders, path) ?? asFolder;
    const placement = hit ?? placeLoosely(folders, path);
    if (placement && (hit || couldBeDefinition(path, placement, skillFolders))) {
      claims.set(path, claimOn(path, placement.location));
    }
  }
  return claims;
}

function byCount(owners: readonly (Host | null)[]): Host[] {
  const counts = new Map<Host, number>();
  for (const host of owners) if (host) counts.set(host, (counts.get(host) ?? 0) + 1);
  return [...counts].sort(([, left], [, right]) => right - left).map(([host]) => host);
}

/**
 * `listed` are the hosts of `rolecall.json`. The home folder counts only where the project has
 * nothing, so that a project is judged alike on every machine.
 */
export function usageOf(paths: readonly string[], listed: readonly Host[] = []): Usage {
  const claims = [...claimsOn(paths)];
  const inProject = claims.filter(([path]) => !isInHome(path));
  const owners = byCount((inProject.length > 0 ? inProject : claims).map(([, { owner }]) => owner));
  const borrowers =
    claims.length > 0 ? [] : paths.flatMap((path) => settingsOwnerOf(path, true) ?? []);
  const hosts = [...new Set([...owners, ...listed, ...borrowers])];

  const judges = new Map<string, readonly Host[]>();
  const orphans = new Map<string, Host[]>();
  for (const [path, { owner, sharers, root }] of claims) {
    const readers = owner ? [owner, ...sharers] : sharers;
    const inUse = readers.filter((host) => hosts.includes(host));
    // Where nothing says which tool is used, the file has to be right for each that reads it.
    judges.set(path, hosts.length === 0 && !owner ? readers : inUse);
    if (!owner && inUse.length === 0 && !isInHome(path)) orphans.set(root, readers);
  }
  return { hosts, judges, orphans: [...orphans].map(([root, readers]) => ({ root, readers })) };
}

/** Every host that judges some file: those in use, or else all that read a shared folder. */
export function hostsThatJudge({ hosts, orphans }: Usage): Host[] {
  return hosts.length > 0
    ? hosts
    : HOSTS.filter((host) => orphans.some(({ readers }) => readers.includes(host)));
}

/** One sentence for each shared folder. Text in backticks is code. */
export function describeOrphans({ hosts, orphans }: Usage): string[] {
  return orphans.map(({ root, readers }) => {
    const names = listInWords(readers.map(({ name }) => name));
    const advice = `List yours under \`hosts\` in \`${CONFIG_FILE}\`.`;
    return hosts.length === 0
      ? `Several tools read \`${root}/\`, and nothing here says which you use, so it is checked for each: ${names}. ${advice}`
      : `Not checked (no host in use here reads it): \`${root}/\`. Several tools do: ${names}. ${advice}`;
  });
}
