import { hostFolderOf, knownLocations } from '../resolve/known-folders';
import { isSettingsFile, type Relevance, relevantPaths } from '../resolve/relevance';
import type { DiskFiles } from '../workspace/files';
import { visibleFiles } from '../workspace/links';
import { baseName, isInHome, leavesRoot } from '../workspace/paths';
import { toolingFolderOf } from './tooling';

/** Why a file is not taken. A `source` is any other file of the project, taken only when asked. */
export type Omission =
  'outside' | 'tooling' | 'secret' | 'settings' | 'source' | 'other-tool' | 'unreadable';

const SECRET_NAME =
  /^(\.env(rc|\..*)?|.+\.env|\.(npm|net|pypi)rc|\.git-credentials|\.?credentials\.json|id_(rsa|dsa|ecdsa|ed25519)|.+\.(pem|key|p12|pfx))$/i;
const SECRET_FOLDER = /(^|\/)\.(ssh|aws|gnupg)\//;
const SAMPLE_NAME = /\.(example|sample|template)$/i;

/** Why a path is never taken, wherever it lies; null when it may be. */
export function barOn(path: string): Omission | null {
  if (leavesRoot(path)) return 'outside';
  if (toolingFolderOf(path) !== null) return 'tooling';
  const name = baseName(path);
  const isSecret = SECRET_FOLDER.test(path) || (SECRET_NAME.test(name) && !SAMPLE_NAME.test(name));
  return isSecret ? 'secret' : null;
}

/** Such as `.example`, or `.github/agents`. */
const HOST_FOLDERS = new Set(knownLocations().map(({ root }) => hostFolderOf(root)));

/** Also true of a name that only starts like one, such as `.example-open` or `.example.json`. */
export function isHostFolder(name: string): boolean {
  return (
    HOST_FOLDERS.has(name.toLowerCase()) ||
    HOST_FOLDERS.has(/^\.[a-z]+/i.exec(name)?.[0].toLowerCase() ?? '')
  );
}

/** Whatever lies in or is named after a host's folder, and is no definition, may hold its keys. */
export function isHostSetting(path: string): boolean {
  const names = path.split('/');
  const isInHosts = names.some(
    (name, index) => isHostFolder(name) || isHostFolder(`${name}/${names[index + 1]}`),
  );
  return isInHosts || /^\.?mcp\.json$/.test(baseName(path)) || isSettingsFile(path);
}

export function isProjectSource(path: string): boolean {
  return !isInHome(path) && !isHostSetting(path);
}

/** The files that matter to a host, with the links that lead to them and what those lead to. */
export function relevantThroughLinks(files: DiskFiles): Map<string, Relevance> {
  const visible = visibleFiles(files);
  const byVisiblePath = relevantPaths(visible.map(({ path }) => path));
  const relevant = new Map<string, Relevance>();
  for (const { path, filePath, link } of visible) {
    const relevance = byVisiblePath.get(path);
    if (!relevance) continue;
    if (files.has(filePath)) relevant.set(filePath, relevance);
    if (link !== null && files.has(link) && !relevant.has(link)) relevant.set(link, 'supporting');
  }
  // A link that leads nowhere may stand where a skill should be, and deserves a verdict.
  for (const [path, file] of files) {
    if (file.type === 'link' && isHostSetting(path) && !relevant.has(path)) {
      relevant.set(path, 'supporting');
    }
  }
  return relevant;
}
