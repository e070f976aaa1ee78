import { baseName, folderOf, pathWithin, stemOf } from '../workspace/paths';
import type { Declaration, Kind } from './declaration';
import type { Evidence, Ruling } from './evidence';

export const SKILL_FILE = 'SKILL.md';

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
  extensions: readonly string[];
  /** The evidence for which depths and extensions count. */
  layoutEvidence: Evidence;
  /** Which of two files with one name wins here, in path order. */
  twins: { winner: 'first' | 'last'; evidence: Evidence };
  /** Which symbolic links below the root are followed. */
  links: { files: boolean; folders: boolean; evidence: Evidence };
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
  /** Set when only these files count. `listedIn` is the manifest that names them. */
  only?: { names: readonly string[]; listedIn?: string };
  /** How many definitions load from here at most. */
  cap?: { count: number; ruling: Ruling };
}

/** Definitions that have no file: built-ins, or those given on the host's command line. */
export interface SuppliedLocation extends LocationBase {
  layout: 'supplied';
  /** Their paths are this prefix and the name, as in `builtin:reviewer`. */
  root: string;
  definitions: readonly Declaration[];
}

export type Location = FolderLocation | SuppliedLocation;

export function builtInLocation(
  kind: Kind,
  evidence: Evidence,
  definitions: readonly Declaration[],
): SuppliedLocation {
  const place = { id: `built-in-${kind}s`, scope: 'built-in', label: 'Built-in' } as const;
  return { ...place, kind, evidence, layout: 'supplied', root: 'builtin:', definitions };
}

export function isFolder(location: Location): location is FolderLocation {
  return location.layout !== 'supplied';
}

/** Whether a new definition can be put here and be found. */
export function takesFiles(location: Location): location is FolderLocation {
  if (!isFolder(location)) return false;
  return location.off?.status !== 'skipped' && !location.only && !location.root.includes('**');
}

/** Where a definition called `slug` belongs in this location. `folder` fills a wildcard. */
export function pathIn(location: FolderLocation, slug: string, folder = 'my-plugin'): string {
  const root = location.root.replace(/\*+/, () => folder);
  return location.layout === 'folders'
    ? pathWithin(root, `${slug}/${SKILL_FILE}`)
    : pathWithin(root, `${slug}.md`);
}

/** The location as a manual writes it: `.example/skills/<name>/SKILL.md`. */
export function patternOf(location: Location): string {
  if (!isFolder(location)) return `${location.root}<name>`;
  if (location.only) return pathWithin(location.root, location.only.names.join(', '));
  const folder = location.root.includes('**') ? '<folder>' : '<plugin>';
  return pathIn(location, location.layout === 'tree' ? '**/<name>' : '<name>', folder);
}

export function isSkillFileName(path: string): boolean {
  return /^skills?\.(md|mdx|mdc|markdown|txt|md\.txt|md\.md)$/i.test(baseName(path));
}

/** The name that a path suggests: a skill's folder, or else the file's stem. */
export function nameFromPath(path: string): string {
  return isSkillFileName(path) ? baseName(folderOf(path)) : stemOf(path);
}
