// A repository can be a plugin, or a bare collection of skills or agents. No host reads those where
// they lie, so they are judged as if installed.
import type { Host, HostOptions } from '../hosts/host';
import { isSkillFileName } from '../hosts/location';
import type { Kind } from '../hosts/reading';
import { COMMONEST_HOST, HOSTS } from '../hosts/registry';
import { baseName, folderOf, foldersAbove, isInHome } from '../workspace/paths';
import { defaultFolders } from './known-folders';
import { homeFor } from './near-miss';
import { isMarkdown, isNotes } from './place';

export interface Collection {
  type: 'plugin' | Kind;
  /** The plugin's folder, the folder of the agents, or the folder above the skills' own. */
  root: string;
  /** The host that it was most likely written for. */
  host: Host;
  paths: string[];
}

export interface Mount {
  /** Each file's path once installed, by its path now. */
  paths: Map<string, string>;
  /** Where the collection's root ends up; null when its parts go to different folders. */
  root: string | null;
  options: HostOptions;
}

const PLUGIN_PART = /^(agents|skills|commands)\//;
/** The root of a collection that is one skill, whose own folder is the project. */
const ABOVE_PROJECT = '..';

function below(root: string, path: string): string {
  return root === '' ? path : path.slice(root.length + 1);
}

function nearest(path: string, folders: { has(folder: string): boolean }): string | null {
  return [...foldersAbove(path), ''].find((folder) => folders.has(folder)) ?? null;
}

function pluginRoots(paths: readonly string[]): Map<string, Host> {
  const manifests = [COMMONEST_HOST, ...HOSTS].flatMap((host) =>
    (host.plugins?.manifests ?? []).map((manifest) => ({ host, manifest })),
  );
  const roots = new Map<string, Host>();
  for (const path of paths) {
    const match = manifests.find(({ manifest }) => `/${path}`.endsWith(`/${manifest}`));
    if (match) roots.set(path.slice(0, -match.manifest.length).replace(/\/$/, ''), match.host);
  }
  return roots;
}

/**
 * Groups paths that lie in no host's folder. Markdown in a folder called `agents` is taken for
 * agents; elsewhere, only the files for which `isAgent` says so.
 */
export function collectionsIn(
  strayPaths: readonly string[],
  isAgent: (path: string) => boolean = () => false,
): Collection[] {
  const paths = strayPaths.filter((path) => !isInHome(path));
  const plugins = pluginRoots(paths);
  const skillFolders = new Set(paths.filter((path) => /(^|\/)SKILL\.md$/.test(path)).map(folderOf));

  function collectionOf(path: string): Omit<Collection, 'paths'> | null {
    const plugin = nearest(path, plugins);
    const pluginHost = plugin === null ? undefined : plugins.get(plugin);
    if (plugin !== null && pluginHost) {
      const inner = below(plugin, path);
      const belongs = PLUGIN_PART.test(inner) || pluginHost.plugins?.manifests.includes(inner);
      if (belongs) return { type: 'plugin', root: plugin, host: pluginHost };
    }
    const host = COMMONEST_HOST;
    const isMisnamed = isSkillFileName(path) && /(^|\/)skills\/[^/]+\/[^/]+$/.test(path);
    const skill = isMisnamed ? folderOf(path) : nearest(path, skillFolders);
    if (skill !== null) {
      return { type: 'skill', root: skill === '' ? ABOVE_PROJECT : folderOf(skill), host };
    }
    if (!isMarkdown(path) || isNotes(path)) return null;
    const agentsFolder = /^(?!docs?\/)(.*?\/)??agents(?=\/)/.exec(path)?.[0];
    if (agentsFolder !== undefined) return { type: 'agent', root: agentsFolder, host };
    return isAgent(path) ? { type: 'agent', root: folderOf(path), host } : null;
  }

  const collections = new Map<string, Collection>();
  for (const path of paths) {
    const found = collectionOf(path);
    if (!found) continue;
    const key = `${found.type} ${found.root}`;
    const collection = collections.get(key) ?? { ...found, paths: [] };
    collections.set(key, collection);
    collection.paths.push(path);
  }
  return [...collections.values()];
}

/** Where `host` would have the collection. `projectName` is the name of the project's own folder. */
export function mount(host: Host, collection: Collection, projectName: string): Mount {
  const { type, root } = collection;
  const folders = defaultFolders(host);
  const name = baseName(root) || projectName;
  const plugin = type === 'plugin' ? host.plugins?.install(name) : undefined;

  function installedPath(path: string): string | null {
    const inner = root === ABOVE_PROJECT ? `${projectName}/${path}` : below(root, path);
    if (plugin) return `${plugin.root}/${inner}`;
    if (type !== 'plugin') return `${homeFor(folders, type, path)?.root}/${inner}`;
    // A host without plugins gets the plugin's agents and skills as the project's own.
    const [, part, rest] = /^(agent|skill)s\/(.+)$/s.exec(inner) ?? [];
    return part ? `${homeFor(folders, part as Kind, path)?.root}/${rest}` : null;
  }

  const paths = new Map<string, string>();
  for (const path of collection.paths) {
    const installed = installedPath(path);
    if (installed !== null) paths.set(path, installed);
  }
  const installedRoot = type === 'plugin' ? plugin?.root : homeFor(folders, type, '')?.root;
  return { paths, root: installedRoot ?? null, options: plugin?.options ?? {} };
}
