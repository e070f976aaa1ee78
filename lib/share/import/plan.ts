import type { Host, HostOptions } from '../../hosts/host';
import { isSkillFileName } from '../../hosts/location';
import { hostById } from '../../hosts/registry';
import { hostsInUse } from '../../resolve/hosts-in-use';
import { visibleFiles } from '../../resolve/links';
import { isMarkdown } from '../../resolve/place';
import { isManifest, type Relevance } from '../../resolve/relevance';
import type { DiskFiles, FileContent, UnreadFile } from '../../workspace/files';
import { HOME, isInHome, leavesRoot } from '../../workspace/paths';
import type { Gathered } from './gather';
import {
  collectionsAmong,
  type Installation,
  install,
  likeliestHost,
  looseSkillFolder,
} from './install';
import { readAll } from './read-all';
import {
  barOn,
  isHostSetting,
  isProjectSource,
  type Omission,
  relevantThroughLinks,
} from './select';
import type { Source } from './source';
import { toolingFolderOf } from './tooling';

export interface ImportSettings {
  /** `new`: a workspace of its own, for the host that the files point to. */
  destination: 'new' | 'project' | 'home';
  /** Also take the project's other files, for sub-agents to work on in the sandbox. */
  withSources: boolean;
  /** The current host, and the options that are set for it. */
  hostId: string;
  options: HostOptions;
}

export interface Take {
  source: Source;
  /** Its path in the workspace. */
  path: string;
  role: Relevance | 'source';
}

export interface Plan {
  hostId: string;
  options: HostOptions;
  takes: Take[];
  /** By path. A tooling folder is one entry. */
  omissions: Map<string, Omission>;
  /** How many files lay in no host's folder and are put in one. */
  installed: number;
  renumbered: Installation['renumbered'];
}

const NOT_READ: UnreadFile = { type: 'unread', reason: '' };

/** The files with only the symbolic links read, which is enough to tell what lies where. */
async function outlineOf(sources: ReadonlyMap<string, Source>): Promise<DiskFiles> {
  const files = new Map<string, FileContent | UnreadFile>();
  for (const [path, { isLink, read }] of sources) {
    files.set(path, isLink ? await read().catch(() => NOT_READ) : NOT_READ);
  }
  return files;
}

async function markdownOf(sources: readonly Source[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  const markdown = sources.filter(({ path }) => isMarkdown(path)).map((source) => ({ source }));
  for await (const batch of readAll(markdown)) {
    for (const { source, content } of batch) {
      if (content?.type === 'text') texts.set(source.path, content.text);
    }
  }
  return texts;
}

function roleOfInstalled(path: string): Relevance {
  if (isManifest(path)) return 'manifest';
  const isSupporting = /skills\/[^/]+\/./.test(path) && !isSkillFileName(path);
  return isSupporting ? 'supporting' : 'definition';
}

/** Finds the plugins and bare collections among the strays, and the host that all is for. */
async function installStrays(
  strays: readonly Source[],
  owner: Host | undefined,
  { name, isLoose }: Gathered,
  { destination, hostId, options }: ImportSettings,
): Promise<Installation & { host: Host }> {
  // Beside a host's own folders, only a plugin is sure to be more than the project's documents.
  const texts = await markdownOf(owner ? [] : strays);
  const strayPaths = strays.map(({ path }) => path);
  const collections = collectionsAmong(strayPaths, texts, isLoose).filter(
    ({ type, root }) => !isHostSetting(root) && (!owner || type === 'plugin'),
  );

  const current = hostById(hostId);
  const usual = isLoose ? current : (collections[0]?.host ?? current);
  const isNew = destination === 'new';
  const host = isNew ? (owner ?? hostById(likeliestHost(collections, texts, usual))) : current;
  const installation = install(collections, {
    host,
    options: isNew ? {} : options,
    projectName: isLoose ? looseSkillFolder(host, texts) : name,
    isHome: destination === 'home',
  });
  return { ...installation, host };
}

/** Decides where each file goes, or why it stays out. A saved case's `ownPaths` are taken as is. */
export async function planImport(
  gathered: Gathered,
  settings: ImportSettings,
  ownPaths: ReadonlySet<string> = new Set(),
): Promise<Plan> {
  const omissions = new Map<string, Omission>();
  const allowed = new Map<string, Source>();
  for (const source of gathered.sources) {
    const { path } = source;
    const bar = ownPaths.has(path) && !leavesRoot(path) ? null : barOn(path);
    if (bar) omissions.set(bar === 'tooling' ? (toolingFolderOf(path) ?? path) : path, bar);
    else
      allowed.set(settings.destination === 'home' && !isInHome(path) ? HOME + path : path, source);
  }

  const outline = await outlineOf(allowed);
  const relevant = relevantThroughLinks(outline);
  const [owner] = hostsInUse(visibleFiles(outline).map(({ path }) => path));
  const strays = [...allowed]
    .filter(([path]) => isManifest(path) || !(relevant.has(path) || isHostSetting(path)))
    .map(([, source]) => source)
    .filter(({ path }) => !ownPaths.has(path));
  const { host, options, paths, renumbered } = await installStrays(
    strays,
    owner,
    gathered,
    settings,
  );

  const takes: Take[] = [];
  for (const [path, source] of allowed) {
    const installed = paths.get(source.path);
    const role = relevant.get(path);
    if (installed && !allowed.has(installed)) {
      takes.push({ source, path: installed, role: roleOfInstalled(installed) });
    } else if (role || ownPaths.has(path) || (settings.withSources && isProjectSource(path))) {
      takes.push({ source, path, role: role ?? 'source' });
    } else {
      omissions.set(path, isProjectSource(path) ? 'source' : 'settings');
    }
  }
  return { hostId: host.id, options, takes, omissions, installed: paths.size, renumbered };
}
