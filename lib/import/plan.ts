import { hostById } from '../hosts/registry';
import { isSkillFileName } from '../model/location';
import type { Collection } from '../resolve/collections';
import { isMarkdown } from '../resolve/place';
import { isManifest, isSettingsFile, type Relevance } from '../resolve/relevance';
import { IGNORE_FILE } from '../session/git-ignore';
import { listingOf, type Survey, surveyOf, WHOLE_PROJECT } from '../session/survey';
import { CONFIG_FILE } from '../workspace/config-file';
import type { DiskFiles, FileContent, Files, UnreadFile } from '../workspace/files';
import { baseName, HOME, isInHome, leavesRoot } from '../workspace/paths';
import type { Gathered } from './gather';
import { likeliestHost, placesFor } from './placement';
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
  /** The current host. */
  hostId: string;
}

export interface Take {
  source: Source;
  /** Its path in the workspace. */
  path: string;
  role: Relevance | 'source';
}

export interface Plan {
  hostId: string;
  takes: Take[];
  /** By path. A tooling folder is one entry. */
  omissions: Map<string, Omission>;
  /** How many files had no place of their own and are put in a host's folder. */
  installed: number;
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

async function contentsOf(sources: readonly Source[]): Promise<Files> {
  const files = new Map<string, FileContent>();
  for await (const batch of readAll(sources.map((source) => ({ source })))) {
    for (const { source, content } of batch) {
      if (content) files.set(source.path, content);
    }
  }
  return files;
}

/** Reads only what tells a stray definition from a document. Loose files are all meant as ones. */
async function surveyOfSources(
  sources: ReadonlyMap<string, Source>,
  outline: DiskFiles,
  isLoose: boolean,
): Promise<{ survey: Survey; texts: Files }> {
  const scope = { ...WHOLE_PROJECT, named: new Set(isLoose ? sources.keys() : []) };
  const { hasHosted } = surveyOf(listingOf(outline), scope);
  const isTelling = ({ path }: Source): boolean =>
    [IGNORE_FILE, CONFIG_FILE].includes(baseName(path)) ||
    isSettingsFile(path) ||
    (!hasHosted && isMarkdown(path));
  const texts = await contentsOf([...sources.values()].filter(isTelling));
  return { survey: surveyOf(listingOf(new Map([...outline, ...texts])), scope), texts };
}

function roleInCollection(path: string, { type }: Collection): Relevance {
  if (isSettingsFile(path)) return 'settings';
  if (isManifest(path)) return 'manifest';
  const isInSkill = type === 'skill' || /(^|\/)skills\/[^/]+\/./.test(path);
  return isMarkdown(path) && (!isInSkill || isSkillFileName(path)) ? 'definition' : 'supporting';
}

function hostFor(
  { usage }: Survey,
  collections: readonly Collection[],
  texts: Files,
  { destination, hostId }: ImportSettings,
  isLoose: boolean,
): string {
  if (destination !== 'new') return hostId;
  const current = hostById(hostId);
  const usual = isLoose ? current : (collections[0]?.host ?? current);
  // A folder that several tools read picks none of them, unless the current host cannot show it.
  const readers = usage.orphans[0]?.readers ?? [];
  const reader = readers.includes(current) ? current : readers.at(-1);
  return (usage.hosts[0] ?? reader)?.id ?? likeliestHost(collections, texts, usual);
}

/**
 * Decides which files are taken. Each keeps its path, so that an export unpacks over the original;
 * only loose files and those for the home folder are placed. A saved case's `ownPaths` are all taken.
 */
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
    else allowed.set(path, source);
  }

  const { isLoose } = gathered;
  const toHome = settings.destination === 'home';
  const outline = await outlineOf(allowed);
  const { survey, texts } = await surveyOfSources(allowed, outline, isLoose);
  const collections = survey.collections.filter(({ root }) => !isHostSetting(root));
  const hostId = hostFor(survey, collections, texts, settings, isLoose);
  const places = placesFor(isLoose || toHome ? collections : [], texts, hostId);

  const roles = new Map<string, Relevance>();
  for (const collection of collections) {
    for (const path of collection.paths) roles.set(path, roleInCollection(path, collection));
  }
  const inScope = (path: string): string => (toHome && !isInHome(path) ? HOME + path : path);
  const relevant = relevantThroughLinks(
    new Map(Array.from(outline, ([path, file]) => [inScope(path), file])),
  );
  const otherTools = survey.passedOver.filter(({ why }) => why === 'other-tool');

  const takes: Take[] = [];
  for (const [ownPath, source] of allowed) {
    const place = places.get(ownPath);
    const path = roles.has(ownPath) && !place ? ownPath : inScope(place ?? ownPath);
    const role = roles.get(ownPath) ?? relevant.get(path);
    if (role || ownPaths.has(path) || (settings.withSources && isProjectSource(path))) {
      takes.push({ source, path, role: role ?? 'source' });
    } else if (otherTools.some((folder) => path.startsWith(folder.path))) {
      omissions.set(path, 'other-tool');
    } else {
      omissions.set(path, isProjectSource(path) ? 'source' : 'settings');
    }
  }
  return { hostId, takes, omissions, installed: places.size };
}
