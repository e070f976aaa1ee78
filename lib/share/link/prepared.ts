import type { Simulation } from '../../workspace/simulation';
import type { WorkspaceState } from '../../workspace/state';
import type { Credential } from './credentials';

export interface Item {
  path: string;
  size: number;
  /** True for a file from disk that is none of the project's definitions. */
  isPrivate: boolean;
  isIncluded: boolean;
}

/** A link, and all that the user should know before sending it. */
export interface Prepared {
  /** From the site's root; null when the case is past the limit. */
  link: string | null;
  /** Every file, private ones first, but for those that travel as a mock project's id. */
  items: Item[];
  mockTitles: string[];
  /** `where` is a path, or names another part of the case. */
  credentials: (Credential & { where: string })[];
}

/** Whether the what-if names a file that stays out. Its steps build on each other, so all then do. */
export function namesOmitted({ steps }: Simulation, items: readonly Item[]): boolean {
  const named = new Set(steps.flatMap((step) => Object.values(step)));
  return items.some(({ path, isIncluded }) => !isIncluded && named.has(path));
}

/** The workspace without the items that are not included. */
export function withOnly(workspace: WorkspaceState, items: readonly Item[]): WorkspaceState {
  const files = new Map(workspace.files);
  for (const { path, isIncluded } of items) if (!isIncluded) files.delete(path);
  // The name of a file that stays out must stay out too.
  const openPath = files.has(workspace.openPath ?? '') ? workspace.openPath : null;
  const { simulation } = workspace;
  return {
    ...workspace,
    files,
    openPath,
    simulation:
      simulation && namesOmitted(simulation, items) ? { ...simulation, steps: [] } : simulation,
  };
}
