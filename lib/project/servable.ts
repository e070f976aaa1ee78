import { knownFolders } from '../resolve/known-folders';
import { findHit, isMarkdown } from '../resolve/place';
import { type Relevance, relevantPaths } from '../resolve/relevance';
import { barOn } from '../share/import/select';

const SETTINGS = /(^|\/)\.?(mcp|auth|secrets?|settings(\.local)?)\.(json|ya?ml|toml)$/i;

/** Whether its name is that of a key, a tool's settings, or a folder that is none of ours. */
export function isKeptPrivate(path: string): boolean {
  return barOn(path) !== null || SETTINGS.test(path);
}

/**
 * The paths that `rolecall serve` reads and writes: definitions, skills' files and instructions.
 * A plugin's manifest is not among them, since it can name commands for the host to run.
 */
export function servablePaths(paths: readonly string[]): Map<string, Relevance> {
  const folders = knownFolders().map(({ location }) => location);
  function isServable([path, relevance]: [string, Relevance]): boolean {
    if (relevance === 'manifest' || isKeptPrivate(path)) return false;
    // A stray JSON or text file beside the agents is more likely a setting than a near miss.
    return relevance !== 'definition' || isMarkdown(path) || findHit(folders, path) !== null;
  }
  return new Map([...relevantPaths(paths)].filter(isServable));
}
