import { baseName, folderOf, pathWithin, stemOf } from '../workspace/paths';
import type { Declaration, Kind } from './declaration';
import type { Evidence, Ruling } from './evidence';

export const SKILL_FILE = 'SKILL.md';

/** Starts the path of what is built into a host. */
const BUILT_IN = 'builtin:';

export type Scope = 'project' | 'user' | 'plugin' | 'managed' | 'session' | 'built-in';

interface LocationBase {
  /** Unique within a host. */
  id: string;
  kind: Kind;
  scope: Scope;
  /** Short enough for a column heading: "Project", "User commands". */
  label: string;
  /** The evidence for this location's place in the order. */
  evidence: Evidence;
}

/** A folder that a host searches. */
export interface FolderLocation extends LocationBase {
  /** Its path. A `*` segment is any one folder, such as a plugin; `**` is one or more folders. */
  root: string;
  /** `flat`: direct children. `tree`: files at any depth. `folders`: `<name>/SKILL.md`. */
  layout: 'flat' | 'tree' | 'folders';
  /** The first is the usual one. */
  extensions: readonly string[];
  /** For `folders`: how many folders may lie between the root and `SKILL.md`, if not exactly one. */
  depth?: readonly [least: number, most: number];
  /** The paths below the root that the search passes over. */
  unsearched?: { pattern: RegExp; ruling: Ruling };
  /** The evidence for which depths and extensions count. */
  layoutEvidence: Evidence;
  /** Which of two files with one name wins here, in path order. In a race, which usually does. */
  twins: { winner: 'first' | 'last'; evidence: Evidence; isRace?: boolean };
  /** Which symbolic links below the root are followed, and why a linked file may still not run. */
  links: { files: boolean; folders: boolean; evidence: Evidence; unreachable?: Ruling };
  /** Set on a spelling or a place that works, and that is not offered for new files. */
  isRare?: boolean;
  /** True when this and the previous location form one rank, ordered by their `*` folder. */
  sharesRank?: boolean;
  /** Set when the host's options, or else a plugin's manifest, take this location out of play. */
  off?: {
    status: 'disabled' | 'skipped';
    ruling: Ruling;
    cause?: 'not-listed' | 'plugin-refused';
  };
  /** Set when the folder is another host's or no host's own, so that it does not show who is in use. */
  borrowed?: boolean;
  /** Set when a skill's allowlist is only advice here. */
  toolListIsAdvice?: boolean;
  /** The plugin that it belongs to, where the host names its definitions after that. */
  plugin?: string;
  /** Set when only these files count. `listedIn` is the manifest that names them, and may supply their required fields. */
  only?: { names: readonly string[]; listedIn?: string; suppliesFields?: boolean };
  /** How many definitions load from here at most. */
  cap?: { count: number; ruling: Ruling };
}

/** Definitions with no file of their own: built-ins, and those of a flag or a settings file. */
export interface SuppliedLocation extends LocationBase {
  layout: 'supplied';
  /** Their paths are this prefix and the name, as in `builtin:reviewer`. */
  root: string;
  definitions: readonly Declaration[];
  /** The settings file that holds them. */
  file?: string;
}

export type Location = FolderLocation | SuppliedLocation;

export function builtInLocation(
  kind: Kind,
  evidence: Evidence,
  definitions: readonly Declaration[],
): SuppliedLocation {
  const place = { id: `built-in-${kind}s`, scope: 'built-in', label: 'Built-in' } as const;
  return { ...place, kind, evidence, layout: 'supplied', root: BUILT_IN, definitions };
}

/** The definitions of a settings file. Each has the path `<file>#<name>`. */
export function settingsLocation(
  file: string,
  scope: Scope,
  definitions: readonly Declaration[],
): SuppliedLocation {
  const place = { id: file, scope, label: file, root: `${file}#`, file };
  return { ...builtInLocation('agent', 'ran', definitions), ...place };
}

export const ANY_DEPTH = [0, Number.POSITIVE_INFINITY] as const;

export function isFolder(location: Location): location is FolderLocation {
  return location.layout !== 'supplied';
}

/** Whether a new definition can be put here and be found. */
export function takesFiles(location: Location): location is FolderLocation {
  if (!isFolder(location) || location.isRare) return false;
  return location.off?.status !== 'skipped' && !location.only && !location.root.includes('**');
}

/** Where a definition called `slug` belongs in this location. `folder` fills a wildcard. */
export function pathIn(location: FolderLocation, slug: string, folder = 'my-plugin'): string {
  const root = location.root.replace(/\*+/, () => folder);
  return location.layout === 'folders'
    ? pathWithin(root, `${slug}/${SKILL_FILE}`)
    : pathWithin(root, `${slug}${location.extensions[0]}`);
}

/** The location as a manual writes it: `.example/skills/<name>/SKILL.md`. */
export function patternOf(location: Location): string {
  if (!isFolder(location)) return `${location.root}<name>`;
  if (location.only) return pathWithin(location.root, location.only.names.join(', '));
  const isDeep = location.layout === 'tree' || (location.depth?.[1] ?? 1) > 1;
  const folder = location.root.includes('**') ? '<folder>' : '<plugin>';
  return pathIn(location, isDeep ? '**/<name>' : '<name>', folder);
}

export function isSkillFileName(path: string): boolean {
  return /^skills?\.(md|mdx|mdc|markdown|txt|md\.txt|md\.md)$/i.test(baseName(path));
}

/** The name that a path suggests: a skill's folder, or else the file's stem. */
export function nameFromPath(path: string): string {
  return isSkillFileName(path) ? baseName(folderOf(path)) : stemOf(path);
}

/** The folders of a plugin that hold its definitions, and what those run. */
export const PLUGIN_FOLDERS = ['agents', 'commands', 'skills', 'hooks', 'bin', 'scripts'];

export function isBuiltIn({ path }: { path: string }): boolean {
  return path.startsWith(BUILT_IN);
}
