import { barOn } from '../import/select';
import { knownLocations } from '../resolve/known-folders';
import { findHit, isMarkdown, leadsToRoot } from '../resolve/place';
import { type Relevance, relevantPaths } from '../resolve/relevance';
import { folderOf, isInHome } from '../workspace/paths';

const SETTINGS = /(^|\/)\.?(mcp|auth|secrets?|settings(\.local)?)\.(json|ya?ml|toml)$/i;

/** Whether its name is that of a key, a tool's settings, or a folder that is none of ours. */
export function isKeptPrivate(path: string): boolean {
  return barOn(path) !== null || SETTINGS.test(path);
}

/**
 * The paths that `rolecall serve` reads and writes: definitions, skills' files, instructions,
 * and the settings files that Rolecall models.
 */
export function servablePaths(paths: readonly string[]): Map<string, Relevance> {
  const folders = knownLocations();
  const homeRoots = folders.map(({ root }) => root).filter(isInHome);
  // The rest of the home folder holds other projects, whose definitions are not this one's.
  const isInScope = (path: string): boolean =>
    !isInHome(path) || leadsToRoot(folderOf(path).split('/', 2).join('/'), homeRoots);

  function isServable([path, relevance]: [string, Relevance]): boolean {
    if (relevance === 'settings') return barOn(path) === null && isInScope(path);
    if (
      relevance === 'manifest' ||
      relevance === 'folder-link' ||
      isKeptPrivate(path) ||
      !isInScope(path)
    )
      return false;
    // A stray JSON or text file beside the agents is more likely a setting than a near miss.
    return relevance !== 'definition' || isMarkdown(path) || findHit(folders, path) !== null;
  }
  return new Map([...relevantPaths(paths)].filter(isServable));
}
