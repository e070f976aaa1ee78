import type { ReadingId } from '../../model/call';
import type { Kind } from '../../model/declaration';
import type { Definition, Status } from '../../model/definition';
import type { Evidence } from '../../model/evidence';
import { isFolder, type Location, patternOf } from '../../model/location';
import { loadReport } from '../load-report';
import type { Resolution } from '../resolve';
import { type Contest, contestsOf, type NameKey } from './contests';
import type { WhatIf } from './what-if';

export interface Column {
  /** A location's id; null for the column of near misses. */
  id: string | null;
  label: string;
  pattern: string;
  isEmpty: boolean;
}

/** The strongest definition of one name in one place. */
export interface Cell {
  column: string | null;
  path: string;
  status: Status;
  isMerged: boolean;
  evidence: Evidence;
  /** Above 1 for twins. */
  count: number;
}

export interface Row extends NameKey {
  name: string;
  cells: Cell[];
  /** The file to open for this name; null when there are only built-ins. */
  filePath: string | null;
  hasProblem: boolean;
  /** The other reading, where it gives one of the files another outcome. */
  differsUnder: ReadingId | null;
}

/** Names against places, strongest place first. The user's own names come before the built-ins. */
export interface Grid {
  kind: Kind;
  columns: Column[];
  rows: Row[];
}

const NEAR_MISSES = { id: null, label: 'Not looked in', pattern: 'Near misses' };

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Overriding a built-in is what the scopes are for. */
function isProblem({ status, reason, filePath, unreachable, nameClash }: Definition): boolean {
  if (status === 'shadowed') return filePath !== null && reason.cause !== 'merged';
  return status !== 'active' || unreachable !== undefined || nameClash !== undefined;
}

function differingReading(resolution: Resolution, { claimants }: Contest): ReadingId | null {
  if (!resolution.situation.options.reading) return null;
  for (const { path, filePath } of claimants) {
    const other = filePath === null ? null : loadReport(resolution, path)?.otherReading;
    if (other) return other.reading;
  }
  return null;
}

function rowOf(resolution: Resolution, contest: Contest): Row {
  const { kind, identity, name, claimants, winner } = contest;
  const cells = new Map<string | null, Cell>();
  for (const { locationId: column, path, status, evidence, reason } of claimants) {
    const first = cells.get(column);
    const count = (first?.count ?? 0) + 1;
    const own = { column, path, status, evidence, isMerged: reason.cause === 'merged' };
    const shown = first && status !== 'active' ? first : own;
    cells.set(column, { ...shown, count });
  }
  const differsUnder = differingReading(resolution, contest);
  return {
    kind,
    identity,
    name,
    cells: [...cells.values()],
    filePath: winner?.filePath ?? claimants.find(({ filePath }) => filePath)?.filePath ?? null,
    hasProblem: differsUnder !== null || claimants.some(isProblem),
    differsUnder,
  };
}

/** A folder that is rarely used, or not read in this situation, is of interest only if it holds something. */
export function isLookedIn(location: Location): boolean {
  return !isFolder(location) || (location.off?.status !== 'skipped' && !location.isRare);
}

function gridOf(whatIf: WhatIf, kind: Kind): Grid {
  const { resolution } = whatIf;
  const rows = [...contestsOf(whatIf).values()]
    .filter((contest) => contest.kind === kind)
    .map((contest) => rowOf(resolution, contest))
    .sort((a, b) => Number(!a.filePath) - Number(!b.filePath) || byName(a.name, b.name));
  const used = new Set(rows.flatMap(({ cells }) => cells.map(({ column }) => column)));
  const places = resolution.locations
    .filter((location) => location.kind === kind && (isLookedIn(location) || used.has(location.id)))
    .map((location) => ({ id: location.id, label: location.label, pattern: patternOf(location) }));
  const columns = used.has(null) ? [...places, NEAR_MISSES] : places;
  return {
    kind,
    rows,
    columns: columns.map((column) => ({ ...column, isEmpty: !used.has(column.id) })),
  };
}

export function overviewOf(whatIf: WhatIf): Grid[] {
  return [gridOf(whatIf, 'agent'), gridOf(whatIf, 'skill')];
}
