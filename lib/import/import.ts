import type { Case } from '../share/link/payload';
import { CASE_FILE } from '../share/zip/layout';
import type { FileContent } from '../workspace/files';
import { comparePaths } from '../workspace/paths';
import type { WorkspaceState } from '../workspace/state';
import { readCaseFile } from './case-file';
import { gather } from './gather';
import { type ImportSettings, planImport, type Take } from './plan';
import { readAll } from './read-all';
import type { Omission } from './select';
import type { Picked } from './source';

/** The files of one kind: how many, and the first of them. */
export interface Group<Kind> {
  kind: Kind;
  count: number;
  paths: string[];
}

export interface ImportReport {
  name: string;
  zipWrapper: string;
  /** All of the workspace but its files. */
  settings: Partial<WorkspaceState> & Pick<WorkspaceState, 'hostId' | 'options'>;
  /** Set by the zip of a whole case. */
  view: Case['view'] | null;
  taken: Group<Take['role']>[];
  omitted: Group<Omission>[];
  /** How many files lay in no host's folder and were put in one. */
  installed: number;
}

export interface Batch {
  files: [path: string, content: FileContent][];
  total: number;
}

const MOST_LISTED = 200;

function grouped<Kind>(kinds: ReadonlyMap<string, Kind>): Group<Kind>[] {
  const groups = new Map<Kind, Group<Kind>>();
  for (const [path, kind] of kinds) {
    const group = groups.get(kind) ?? { kind, count: 0, paths: [] };
    if (++group.count <= MOST_LISTED) group.paths.push(path);
    groups.set(kind, group);
  }
  return [...groups.values()];
}

/** Hands over the files as they are read. Rejects with a `UsageError` when it can take none. */
export async function importPicked(
  picked: readonly Picked[],
  settings: ImportSettings,
  onBatch: (batch: Batch) => unknown,
): Promise<ImportReport> {
  const gathered = await gather(picked);
  const caseSource = gathered.sources.find(({ path }) => path === CASE_FILE);
  const saved = caseSource && (await readCaseFile(caseSource));
  const sources = gathered.sources
    .filter((source) => source !== caseSource)
    .sort((left, right) => comparePaths(left.path, right.path));
  const plan = await planImport({ ...gathered, sources }, settings, saved?.paths);

  const roles = new Map<string, Take['role']>();
  for await (const batch of readAll(plan.takes)) {
    const files: Batch['files'] = [];
    for (const { path, role, source, content } of batch) {
      if (content === null) plan.omissions.set(source.path, 'unreadable');
      else {
        files.push([path, content]);
        roles.set(path, role);
      }
    }
    await onBatch({ files, total: plan.takes.length });
  }

  const { hostId, installed, omissions } = plan;
  const whole = settings.destination === 'new' ? saved : undefined;
  return {
    name: gathered.name,
    settings: whole?.workspace ?? { hostId, options: {} },
    zipWrapper: gathered.zipWrapper,
    view: whole?.view ?? null,
    taken: grouped(roles),
    omitted: grouped(omissions),
    installed,
  };
}
