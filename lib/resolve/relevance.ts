import picomatch from 'picomatch/posix';
import { formatByExtension } from '../formats/by-extension';
import { frontmatter } from '../formats/frontmatter';
import { HOSTS } from '../hosts/registry';
import { settingsFileAt } from '../model/host';
import type { FolderLocation } from '../model/location';
import { hasScriptName } from '../model/scripts';
import { CONFIG_FILE } from '../workspace/config-file';
import { extensionOf, isInHome } from '../workspace/paths';
import { knownLocations } from './known-folders';
import {
  couldBeDefinition,
  couldBeFolderLink,
  findHit,
  isInsideSkill,
  isMarkdown,
  placeClosedFolder,
  placeLoosely,
  skillFoldersAmong,
} from './place';

/** `definition` includes near misses; `supporting` is any other file in a skill's folder. */
export type Relevance =
  | 'definition'
  | 'supporting'
  /** A script in a host's folder for hooks. */
  | 'script'
  | 'settings'
  | 'manifest'
  | 'instructions'
  | 'config'
  /** A file in the place of a folder, as git leaves a link that it cannot make. */
  | 'folder-link';

export function instructionGlobs(): string[] {
  return HOSTS.flatMap((host) => host.instructionGlobs);
}

const MANIFESTS = HOSTS.flatMap((host) => host.plugins?.manifests ?? []);

export function isManifest(path: string): boolean {
  return MANIFESTS.some((manifest) => path === manifest || path.endsWith(`/${manifest}`));
}

const ANY_SETTINGS = new RegExp(
  HOSTS.flatMap(({ settingsFiles }) => settingsFiles.map(({ pattern }) => pattern.source)).join(
    '|',
  ),
);

/** Whether some host reads it as settings, a list of servers or a manifest. */
export function isSettingsFile(path: string): boolean {
  return ANY_SETTINGS.test(path);
}

function isHookScript(path: string): boolean {
  const isProgram = hasScriptName(path) || extensionOf(path) === '';
  const [, folder] = (isProgram && /(?:^|\/)(\.[^/]+)\/hooks\//.exec(path)) || [];
  return knownLocations().some(({ root }) => root.startsWith(`${folder}/`));
}

/**
 * Picks out the files that matter to any host, by path alone. A host's keys and history are never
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
    if (isSettingsFile(path)) return 'settings';
    const placement = placeLoosely(folders, path);
    if (placement && couldBeDefinition(path, placement, skillFolders)) return 'definition';
    if (placement && isInsideSkill(path, placement.root, skillFolders)) return 'supporting';
    if (isHookScript(path)) return 'script';
    if (couldBeFolderLink(folders, path)) return 'folder-link';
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

/** Whether a link at `path` leads to the sort of file that its name promises. */
export function isOfSameSort(path: string, target: string): boolean {
  const format = formatByExtension(path);
  return format === frontmatter ? isMarkdown(target) : format === formatByExtension(target);
}

/** A settings file of the home folder. Unless it is asked for, it must not hide a project's fault. */
export function isPersonalSettings(path: string): boolean {
  return isInHome(path) && HOSTS.some((host) => settingsFileAt(host, path)?.role === 'settings');
}
