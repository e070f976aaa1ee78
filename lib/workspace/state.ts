import type { HostOptions } from '../hosts/host';
import type { FileChange, Files } from './files';

/** All of a case that outlives the page: what a draft saves and a link carries. */
export interface WorkspaceState {
  files: Files;
  hostId: string;
  /** By host id, so that switching host loses none. A key that is left out has its default. */
  options: Readonly<Record<string, HostOptions>>;
  openPath: string | null;
  /** The sandbox's scenario, as YAML. */
  scenario: string | null;
}

/** The changes that turn one set of files into another, going by the identity of each content. */
export function changesBetween(before: Files, after: Files): FileChange[] {
  const changes: FileChange[] = [];
  for (const path of before.keys()) {
    if (!after.has(path)) changes.push({ path, content: null });
  }
  for (const [path, content] of after) {
    if (before.get(path) !== content) changes.push({ path, content });
  }
  return changes;
}
