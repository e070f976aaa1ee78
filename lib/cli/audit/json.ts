import { byPower } from '../../audit/abilities';
import { type AuditRow, levelsOfAbilities } from '../../audit/audit';
import type { AuditChange } from '../../audit/changes';
import type { Spot } from '../../audit/spots';
import type { AuditReport } from './report';

function placeOf(spot: Spot | null): object | null {
  return spot && { path: spot.path, line: spot.line };
}

function changeToJson({ hosts, spot, ...change }: AuditChange): object {
  return { host: hosts[0], hosts, ...change, decidedAt: placeOf(spot) };
}

function rowToJson(row: AuditRow): object {
  const { host, kind, name, path, status, reason, cells, otherReading, cost } = row;
  const reasons = byPower((power) => {
    const { reason: text, evidence, via, spot } = cells[power];
    return { text, evidence, via, decidedAt: placeOf(spot) };
  });
  return {
    host,
    kind,
    name,
    path,
    status,
    reason,
    powers: levelsOfAbilities(cells),
    reasons,
    otherReading,
    cost,
  };
}

export function auditToJson(report: AuditReport): object {
  const { rows, runs, budgets, changes, unread, passedOver, notices } = report;
  return {
    definitions: rows.map(rowToJson),
    runs: runs.map(({ range, ...run }) => ({ host: run.hosts[0], ...run })),
    budgets,
    gains: changes?.gains.map(changeToJson) ?? [],
    losses: changes?.losses.map(changeToJson) ?? [],
    unread,
    passedOver,
    notices,
  };
}
