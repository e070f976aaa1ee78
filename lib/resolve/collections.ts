// A repository can be a plugin, or a bare collection of skills or agents. No host reads those where
// they lie, so they are judged as if installed.

import { COMMONEST_HOST, HOSTS } from '../hosts/registry';
import type { Kind } from '../model/declaration';
import type { Host } from '../model/host';
import { isSkillFileName, PLUGIN_FOLDERS } from '../model/location';
import type { DiskFiles } from '../workspace/files';
import { folderOf, foldersAbove, isInHome, pathBelow } from '../workspace/paths';
import { isMarkdown, isNotes } from './place';

export interface Collection {
  type: 'plugin' | Kind;
  /** The plugin's folder, the folder of the agents, or the folder above the skills' own. */
  root: string;
  /** The host that it was most likely written for. */
  host: Host;
  /** A plugin's manifest, from its root. */
  manifest: string | null;
  paths: string[];
}

type Shape = Omit<Collection, 'paths'>;

const PLUGIN_PART = new RegExp(String.raw`^(${PLUGIN_FOLDERS.join('|')})/|^(hooks|\.?mcp)\.json$`);
/** The root of a collection that is one skill, whose own folder is the project. */
export const ABOVE_PROJECT = '..';

function nearest(path: string, folders: { has(folder: string): boolean }): string | null {
  return [...foldersAbove(path), ''].find((folder) => folders.has(folder)) ?? null;
}

/** The plugins that settings files declare, by each path that is a part of one. */
function declaredParts(settings: DiskFiles): Map<string, Shape> {
  const parts = new Map<string, Shape>();
  for (const host of HOSTS) {
    const [manifest = null] = host.plugins?.manifests ?? [];
    for (const { root, parts: paths } of host.plugins?.declaredIn?.(settings) ?? []) {
      for (const path of paths) parts.set(path, { type: 'plugin', root, host, manifest });
    }
  }
  return parts;
}

function pluginsAmong(paths: readonly string[]): Map<string, Shape> {
  const manifests = [COMMONEST_HOST, ...HOSTS].flatMap((host) =>
    (host.plugins?.manifests ?? []).map((manifest) => ({ host, manifest })),
  );
  const plugins = new Map<string, Shape>();
  for (const path of paths) {
    const match = manifests.find(({ manifest }) => `/${path}`.endsWith(`/${manifest}`));
    if (!match) continue;
    const root = path.slice(0, -match.manifest.length).replace(/\/$/, '');
    plugins.set(root, { type: 'plugin', root, ...match });
  }
  return plugins;
}

function bare(type: Kind, root: string): Shape {
  return { type, root, host: COMMONEST_HOST, manifest: null };
}

/**
 * Groups paths that lie in no host's folder. Markdown in a folder called `agents` is taken for
 * agents; elsewhere, only the files for which `isAgent` says so.
 */
export function collectionsIn(
  strayPaths: readonly string[],
  settings: DiskFiles,
  isAgent: (path: string) => boolean,
): Collection[] {
  const paths = strayPaths.filter((path) => !isInHome(path));
  const plugins = pluginsAmong(paths);
  const parts = declaredParts(settings);
  const skillFolders = new Set(paths.filter((path) => /(^|\/)SKILL\.md$/.test(path)).map(folderOf));

  function pluginOf(path: string): Shape | null {
    const part = parts.has(path) ? path : nearest(path, parts);
    if (part !== null) return parts.get(part) ?? null;
    const root = nearest(path, plugins);
    const plugin = root === null ? undefined : plugins.get(root);
    if (!plugin) return null;
    const inner = pathBelow(plugin.root, path);
    return PLUGIN_PART.test(inner) || plugin.host.plugins?.manifests.includes(inner)
      ? plugin
      : null;
  }

  function bareCollectionOf(path: string): Shape | null {
    const isMisnamed = isSkillFileName(path) && /(^|\/)skills\/[^/]+\/[^/]+$/.test(path);
    const skill = isMisnamed ? folderOf(path) : nearest(path, skillFolders);
    if (skill !== null) return bare('skill', skill === '' ? ABOVE_PROJECT : folderOf(skill));
    if (!isMarkdown(path) || isNotes(path)) return null;
    const agentsFolder = /^(?!docs?\/)(.*?\/)??agents(?=\/)/.exec(path)?.[0];
    if (agentsFolder !== undefined) return bare('agent', agentsFolder);
    return isAgent(path) ? bare('agent', folderOf(path)) : null;
  }

  const collections = new Map<string, Collection>();
  for (const path of paths) {
    const shape = pluginOf(path) ?? bareCollectionOf(path);
    if (!shape) continue;
    const key = `${shape.type} ${shape.root}`;
    const collection = collections.get(key) ?? { ...shape, paths: [] };
    collections.set(key, collection);
    collection.paths.push(path);
  }
  return [...collections.values()];
}

/** Only a manifest in a host's own folder says whose the files are. Many tools use a bare one. */
export function namesItsHost({ manifest }: Collection): boolean {
  return manifest?.includes('/') ?? false;
}
