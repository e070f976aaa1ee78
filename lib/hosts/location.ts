import type { Evidence, Ruling } from './evidence';
import type { Kind, Reading } from './reading';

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
  /** Its path. A `*` segment is any one folder, such as a plugin; a leading `**` is any sub-folder. */
  root: string;
  /** `flat`: direct children. `tree`: files at any depth. `folders`: `<name>/SKILL.md`. */
  layout: 'flat' | 'tree' | 'folders';
  extensions: readonly string[];
  /** The evidence for which depths and extensions count. */
  layoutEvidence: Evidence;
  /** Which of two files with one name wins here, in path order. */
  twins: { winner: 'first' | 'last'; evidence: Evidence };
  /** `inside`: a link is followed only while it stays within its scope. */
  links: { policy: 'follow' | 'skip' | 'inside'; evidence: Evidence };
  /** True when this and the previous location form one rank, ordered by their `*` folder. */
  sharesRank?: boolean;
  /** Set when the host's options take this location out of play. */
  off?: { status: 'disabled' | 'skipped'; ruling: Ruling };
  /** How many definitions load from here at most. */
  cap?: { count: number; ruling: Ruling };
}

/** Definitions that have no file: built-ins, or those given on the host's command line. */
export interface SuppliedLocation extends LocationBase {
  layout: 'supplied';
  /** Their paths are this prefix and the name, as in `builtin:reviewer`. */
  root: string;
  definitions: readonly Reading[];
}

export type Location = FolderLocation | SuppliedLocation;

export function builtInLocation(
  kind: Kind,
  evidence: Evidence,
  definitions: readonly Reading[],
): SuppliedLocation {
  const place = { id: `built-in-${kind}s`, scope: 'built-in', label: 'Built-in' } as const;
  return { ...place, kind, evidence, layout: 'supplied', root: 'builtin:', definitions };
}

export function isFolder(location: Location): location is FolderLocation {
  return location.layout !== 'supplied';
}

/** Where a definition called `slug` belongs in this location. `folder` fills a wildcard. */
export function pathIn(location: FolderLocation, slug: string, folder = 'my-plugin'): string {
  const root = location.root.replace(/\*+/, () => folder);
  return location.layout === 'folders' ? `${root}/${slug}/${SKILL_FILE}` : `${root}/${slug}.md`;
}

/** The location as a manual writes it: `.example/skills/<name>/SKILL.md`. */
export function patternOf(location: Location): string {
  if (!isFolder(location)) return `${location.root}<name>`;
  const folder = location.root.startsWith('**') ? '<folder>' : '<plugin>';
  return pathIn(location, location.layout === 'tree' ? '**/<name>' : '<name>', folder);
}
