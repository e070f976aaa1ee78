// Turns inspections into the report that the page and the command line show.

import type { ReadingId } from '../model/call';
import type { Definition } from '../model/definition';
import type { Ruling } from '../model/evidence';
import type { Fault } from '../model/fault';
import { isBuiltIn } from '../model/location';
import { type Level, POWERS, type Power } from '../model/power';
import { describeReason } from '../model/reason';
import { comparePaths } from '../workspace/paths';
import { type Abilities, byPower } from './abilities';
import { type Budget, type Cost, costsIn } from './costs';
import type { Inspection } from './inspect';
import { type AuditRun, onceEach, runsOf } from './runs';
import { type Spot, spotOfRuling } from './spots';

export interface Cell extends Pick<Ruling, 'evidence'> {
  level: Level;
  /** Why. Text in backticks is code. */
  reason: string;
  via: string | null;
  spot: Spot | null;
}

/** One sub-agent or skill on one host. */
export interface AuditRow
  extends Pick<Definition, 'kind' | 'name' | 'path' | 'filePath' | 'status'> {
  host: string;
  /** Its session, as a position in `budgets`. */
  session: number;
  isBuiltIn: boolean;
  isMerged: boolean;
  /** Why it is not in effect, or why every call to it fails. */
  reason: string | null;
  cells: Record<Power, Cell>;
  /** Set for a skill that has just the main agent's powers. */
  isAsMainAgent: boolean;
  /** Set where the host's other reading gives it other powers. */
  otherReading: { reading: ReadingId; powers: Record<Power, Level> } | null;
  autoruns: number;
  cost: Cost;
}

/** Something that could hold powers or programs, and that Rolecall did not read. */
export interface Unread {
  path: string;
  text: string;
}

export interface Audit {
  /** Riskiest first. */
  rows: AuditRow[];
  runs: AuditRun[];
  budgets: Budget[];
  unread: Unread[];
  /** Why a host does not start, or what Rolecall does not know of it. Text in backticks is code. */
  notices: string[];
}

const RISK_OF_POWER: Record<Power, number> = {
  shell: 16,
  write: 8,
  network: 4,
  spawn: 2,
  read: 1,
  search: 0,
};
/** What is unknown may run unasked, so it ranks above what asks. */
const RISK_OF_LEVEL: Record<Level, number> = { no: 0, asks: 1, unknown: 2, yes: 4 };

/** Only an order. It is never shown, since it is no measure of anything. */
function riskOf({ cells, autoruns, isAsMainAgent, status }: AuditRow): number {
  const powers = POWERS.map((power) => RISK_OF_POWER[power] * RISK_OF_LEVEL[cells[power].level]);
  const own = isAsMainAgent ? 0 : powers.reduce((sum, risk) => sum + risk, 0);
  return (
    (status === 'active' ? 1 : 0) +
    own +
    (autoruns > 0 ? RISK_OF_POWER.shell * RISK_OF_LEVEL.yes : 0)
  );
}

export function riskiestFirst(rows: readonly AuditRow[]): AuditRow[] {
  return rows
    .map((row) => ({ row, risk: riskOf(row) }))
    .sort((left, right) => right.risk - left.risk || comparePaths(left.row.path, right.row.path))
    .map(({ row }) => row);
}

export function levelsOfAbilities(
  abilities: Record<Power, { level: Level }>,
): Record<Power, Level> {
  return byPower((power) => abilities[power].level);
}

function isAlike(left: Abilities, right: Abilities): boolean {
  return POWERS.every((power) => left[power].level === right[power].level);
}

function rowsOf(
  inspection: Inspection,
  session: number,
  costOf: (one: Definition) => Cost,
): AuditRow[] {
  const { part, holders, other } = inspection;
  const { resolution, owns } = part;
  const others = new Map(other?.holders.map((holder) => [holder.definition.path, holder]));
  const reading = other?.part.resolution.situation.options.reading;
  const owned = holders.filter(({ definition }) => owns(definition.path));

  return owned.map(({ definition, abilities, autoruns, blocked, grant }): AuditRow => {
    const { kind, name, path, filePath, status, reason } = definition;
    const counterpart = others.get(path)?.abilities;
    const cells = byPower((power): Cell => {
      const { level, ruling, via = null } = abilities[power];
      const spot = spotOfRuling(resolution, definition, ruling);
      return { level, via, spot, reason: ruling.text, evidence: ruling.evidence };
    });
    return {
      host: resolution.situation.host.id,
      session,
      kind,
      name,
      path,
      filePath,
      status,
      isBuiltIn: isBuiltIn(definition),
      isMerged: reason.cause === 'merged',
      reason: status === 'active' ? (blocked?.text ?? null) : describeReason(reason),
      cells,
      isAsMainAgent: kind === 'skill' && grant !== null && isAlike(abilities, holders[0].abilities),
      otherReading:
        reading && counterpart && !isAlike(abilities, counterpart)
          ? { reading, powers: levelsOfAbilities(counterpart) }
          : null,
      autoruns: autoruns.length,
      cost: costOf(definition),
    };
  });
}

/** Tells whether any of the parts reports on a path. One host can run what lies in another's files. */
export function askedOf(inspections: readonly Inspection[]): (path: string) => boolean {
  return (path) => inspections.some(({ part }) => part.owns(path));
}

function runsIn(inspections: readonly Inspection[]): AuditRun[] {
  const isAsked = askedOf(inspections);
  const runs = inspections.flatMap(({ part, holders, autoruns }) => {
    const { situation } = part.resolution;
    const ofSession = autoruns.filter(
      ({ origin }) => part.collection !== null || isAsked(origin.path),
    );
    return [
      ...runsOf(ofSession, situation, null),
      ...holders
        .filter(({ definition }) => part.owns(definition.path))
        .flatMap(({ definition, autoruns }) => runsOf(autoruns, situation, definition.name)),
    ];
  });
  return onceEach(runs);
}

/** The files that a host takes something from, and that Rolecall could not follow. */
export function unreadIn({ part, holders, autoruns }: Inspection): Unread[] {
  const { faults, sources } = part.resolution;
  const isBlind = ({ kind, evidence }: Fault): boolean =>
    kind === 'plugin-not-read' || (kind === 'skipped-settings' && evidence === 'assumed');
  const scripts = [...autoruns, ...holders.flatMap((holder) => holder.autoruns)];
  return [
    ...faults.filter(isBlind).map(({ origin: { path }, text }) => ({ path, text })),
    ...[...sources].flatMap(([path, report]) =>
      (report?.unknowns ?? []).map((text) => ({ path, text })),
    ),
    ...holders.flatMap(({ definition: { path, reason } }) =>
      reason.cause === 'not-read' ? { path, text: reason.rule } : [],
    ),
    ...scripts.flatMap(({ origin: { path }, whyUnread: text }) => (text ? { path, text } : [])),
  ];
}

function noticesOf({ part: { resolution, collection } }: Inspection): string[] {
  const { failure, situation } = resolution;
  const { name, settingsFiles } = situation.host;
  const readsSettings =
    collection !== null || settingsFiles.some(({ role }) => role === 'settings');
  return [
    ...(failure
      ? [`${name} does not start. These are its powers once it does. ${failure.text}`]
      : []),
    ...(readsSettings
      ? []
      : [
          `Rolecall does not read ${name}'s settings, so the hooks and servers set there are unknown.`,
        ]),
  ];
}

export function auditOf(inspections: readonly Inspection[]): Audit {
  const budgets: Budget[] = [];
  const rows = inspections.flatMap((inspection) => {
    const { budget, costOf } = costsIn(inspection.part);
    const own = rowsOf(inspection, budgets.length, costOf);
    if (own.length > 0) budgets.push(budget);
    return own;
  });
  const isAsked = askedOf(inspections);
  const unread = inspections.flatMap(unreadIn).filter(({ path }) => isAsked(path));
  return {
    rows: riskiestFirst(rows),
    runs: runsIn(inspections),
    budgets,
    unread: [...new Map(unread.map((one) => [`${one.path} ${one.text}`, one])).values()],
    notices: [...new Set(inspections.flatMap(noticesOf))],
  };
}
