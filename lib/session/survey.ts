// Sorts a project's paths into what lies in a host's folders, what is judged as if installed, and
// what is passed over. The page, an import and every verb go by this.
import { hostsListedIn } from '../check/config';
import { outlineOf } from '../formats/outline';
import { type FolderLocation, isSkillFileName } from '../model/location';
import { type Collection, collectionsIn } from '../resolve/collections';
import { type Usage, usageOf } from '../resolve/hosts-in-use';
import { hostFolderOf, knownLocations } from '../resolve/known-folders';
import { isMarkdown, isNotes } from '../resolve/place';
import { type Relevance, relevantPaths } from '../resolve/relevance';
import { addToGroup } from '../util/groups';
import { oncePer } from '../util/once-per';
import { CONFIG_FILE } from '../workspace/config-file';
import { type DiskFiles, type TextFile, textAt } from '../workspace/files';
import { visibleFiles } from '../workspace/links';
import { folderOf, isInHome, stemOf } from '../workspace/paths';
import { type IgnoreTest, ignoreTestFor } from './git-ignore';

export interface Listing {
  /** Each path at which a file is met. `target` is equal for a link and the file that it leads to. */
  files: readonly { path: string; target: string }[];
  textOf(path: string): TextFile | null;
  isIgnored: IgnoreTest;
}

/** What the user asked about. */
export interface Question {
  /** The folder that was named, from the project's root. */
  cwd: string;
  isAskedFor(path: string): boolean;
  /** Files that were named one by one. Those are meant as definitions, whatever they hold. */
  named: ReadonlySet<string>;
  /** Locations that a host has under other than its default options. */
  extraFolders: readonly FolderLocation[];
}

export interface PassedOver {
  /** A folder's ends in `/`. */
  path: string;
  why:
    | 'other-tool'
    | 'other-host'
    | 'no-host-in-use'
    | 'ignored'
    | 'no-header'
    | 'unreadable'
    | 'config'
    | 'not-read';
}

export interface Survey extends Pick<Question, 'cwd'> {
  relevant: Map<string, Relevance>;
  /** Whether any definition that was asked about lies in a host's folder. */
  hasHosted: boolean;
  collections: Collection[];
  passedOver: PassedOver[];
  usage: Usage;
}

export const WHOLE_PROJECT: Question = {
  cwd: '',
  isAskedFor: (path) => !isInHome(path),
  named: new Set(),
  extraFolders: [],
};

/** Markdown with a name and a description in one of these is no sub-agent. */
const OTHER_MARKDOWN = /(^|\/)(docs?|commands|rules)\//;

const HOST_FOLDERS = new Set(knownLocations().map(({ root }) => hostFolderOf(root)));

export function listingOf(files: DiskFiles): Listing {
  const visible = new Map(visibleFiles(files).map((file) => [file.path, file]));
  return {
    files: Array.from(visible.values(), ({ path, filePath }) => ({ path, target: filePath })),
    textOf(path) {
      const content = visible.get(path)?.content;
      return content?.type === 'text' ? content : null;
    },
    isIgnored: ignoreTestFor((path) => textAt(files, path)),
  };
}

export function isKindFolder(name: string): boolean {
  return /^(agent|skill|command)s?$/i.test(name);
}

/**
 * The dot folder of a tool that Rolecall does not model, down to its folder for agents or skills
 * if the path has one. A dot folder among skills, such as `skills/.curated`, is no tool's.
 */
function otherToolFolderOf(path: string): string | null {
  const folders = path.split('/').slice(0, -1);
  const index = folders.findIndex((name) => name.startsWith('.') || isKindFolder(name));
  const name = folders[index];
  const isHosts = HOST_FOLDERS.has(name ?? '') || HOST_FOLDERS.has(`${name}/${folders[index + 1]}`);
  if (!name?.startsWith('.') || isHosts) return null;
  const kindIndex = folders.findIndex((folder, at) => at > index && isKindFolder(folder));
  return `${folders.slice(0, Math.max(index, kindIndex) + 1).join('/')}/`;
}

function holdsDefinitions(folder: string, path: string): boolean {
  return isKindFolder(folder.split('/').at(-2) ?? '') || isSkillFileName(path);
}

const hasAgentHeader = oncePer((file: TextFile): boolean => {
  const keys = outlineOf(file).entries.map(({ key }) => key);
  return keys.includes('name') && keys.includes('description');
});

/** `AGENTS.md`, `SECURITY.md` and their like are written in capitals. */
function couldBePrompt(path: string): boolean {
  const isDocument = isNotes(path) || /^[A-Z_.-]+$/.test(stemOf(path)) || OTHER_MARKDOWN.test(path);
  return isMarkdown(path) && !isDocument;
}

/**
 * Finds sub-agents by their headers. Where most files in their folders are sub-agents, the rest
 * are sub-agents that have lost theirs.
 */
function sortByHeader(
  paths: readonly string[],
  listing: Listing,
): { agents: string[]; others: string[] } {
  const [byFolder, others] = [new Map<string, string[]>(), [] as string[]];
  for (const path of paths.filter(couldBePrompt)) {
    const text = listing.textOf(path);
    if (text && hasAgentHeader(text)) addToGroup(byFolder, folderOf(path), path);
    else others.push(path);
  }
  const agents = [...byFolder.values()].flat();
  if (agents.length === 0) return { agents, others: [] };
  const isBeside = (path: string): boolean => byFolder.has(folderOf(path));
  const beside = others.filter(isBeside);
  return beside.length > agents.length
    ? { agents, others }
    : { agents: [...agents, ...beside], others: others.filter((path) => !isBeside(path)) };
}

export function surveyOf(listing: Listing, question: Question = WHOLE_PROJECT): Survey {
  const relevant = relevantPaths(
    listing.files.map(({ path }) => path),
    question.extraFolders,
  );
  const isHosted = ({ path }: Listing['files'][number]): boolean =>
    relevant.get(path) === 'definition' || relevant.get(path) === 'supporting';
  const hosted = listing.files.filter(isHosted);
  const hostedTargets = new Set(hosted.map(({ target }) => target));
  const hasHosted = hosted.some(({ path }) => question.isAskedFor(path));

  const passed = new Map<string, PassedOver['why']>();
  const strays: string[] = [];
  for (const { path, target } of listing.files) {
    if (hostedTargets.has(target) || !question.isAskedFor(path)) continue;
    const toolFolder = relevant.has(path) ? null : otherToolFolderOf(path);
    if (path.endsWith('/')) passed.set(path, 'unreadable');
    else if (toolFolder === null) strays.push(path);
    else if (holdsDefinitions(toolFolder, path)) passed.set(toolFolder, 'other-tool');
  }

  const settings = new Map<string, TextFile>();
  for (const [path, relevance] of relevant) {
    const text = relevance === 'settings' ? listing.textOf(path) : null;
    if (text) settings.set(path, text);
  }
  let collections = collectionsIn(strays, settings, (path) => question.named.has(path));
  if (!hasHosted) {
    const taken = new Set(collections.flatMap(({ paths }) => paths));
    const loose = strays.filter((path) => !taken.has(path) && !relevant.has(path));
    const { agents, others } = sortByHeader(loose, listing);
    const isAgent = new Set([...question.named, ...agents]);
    if (agents.length > 0)
      collections = collectionsIn(strays, settings, (path) => isAgent.has(path));
    for (const path of others) passed.set(path, 'no-header');
  }

  function isKept(path: string): boolean {
    const isIgnored = isMarkdown(path) && !question.named.has(path) && listing.isIgnored(path);
    if (isIgnored) passed.set(path, 'ignored');
    return !isIgnored;
  }
  collections = collections
    .map((collection) => ({ ...collection, paths: collection.paths.filter(isKept) }))
    .filter(({ paths }) => paths.some((path) => isMarkdown(path) || settings.has(path)));

  const passedOver = [...passed].map(([path, why]) => ({ path, why }));
  const installed = new Set(collections.flatMap(({ paths }) => paths));
  const claimed = [...relevant].filter(
    ([path, relevance]) => relevance !== 'supporting' && !installed.has(path),
  );
  const config = relevant.has(CONFIG_FILE) ? listing.textOf(CONFIG_FILE) : null;
  const usage = usageOf(
    claimed.map(([path]) => path),
    hostsListedIn(new Map(config ? [[CONFIG_FILE, config]] : [])),
  );
  return { cwd: question.cwd, relevant, hasHosted, collections, passedOver, usage };
}
