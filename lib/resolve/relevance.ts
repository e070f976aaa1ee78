import picomatch from 'picomatch/posix';
import { HOSTS } from '../hosts/registry';
import type { FolderLocation } from '../model/location';
import { CONFIG_FILE } from '../workspace/config-file';
import { knownLocations } from './known-folders';
import {
  couldBeDefinition,
  findHit,
  isInsideSkill,
  placeClosedFolder,
  placeLoosely,
  skillFoldersAmong,
} from './place';

/** `definition` includes near misses; `supporting` is any other file in a skill's folder. */
export type Relevance = 'definition' | 'supporting' | 'manifest' | 'instructions' | 'config';

export function instructionGlobs(): string[] {
  return HOSTS.flatMap((host) => host.instructionGlobs);
}

const MANIFESTS = HOSTS.flatMap((host) => host.plugins?.manifests ?? []);

export function isManifest(path: string): boolean {
  return MANIFESTS.some((manifest) => path === manifest || path.endsWith(`/${manifest}`));
}

/**
 * Picks out the files that matter to any host, by path alone. A host's settings and keys are never
 * among them. `extraFolders` are locations that a host has under other than its default options.
 */
export function relevantPaths(
  paths: readonly string[],
  extraFolders: readonly FolderLocation[] = [],
): Map<string, Relevance> {
  const folders = [...extraFolders, ...knownLocations()];
  const skillFolders = skillFoldersAmong(paths);
  let isInstructions: ((path: string) => boolean) | undefined;

  function relevanceOf(path: string): Relevance | null {
    if (findHit(folders, path) ?? placeClosedFolder(folders, path)) return 'definition';
    const placement = placeLoosely(folders, path);
    if (placement && couldBeDefinition(path, placement, skillFolders)) return 'definition';
    if (placement && isInsideSkill(path, placement.root, skillFolders)) return 'supporting';
    if (path === CONFIG_FILE) return 'config';
    if (isManifest(path)) return 'manifest';
    isInstructions ??= picomatch(instructionGlobs(), { dot: true });
    return isInstructions(path) ? 'instructions' : null;
  }

  const relevant = new Map<string, Relevance>();
  for (const path of paths) {
    const relevance = relevanceOf(path);
    if (relevance) relevant.set(path, relevance);
  }
  return relevant;
}
