// The audits of all the projects that were named, as one.

import { type Audit, riskiestFirst } from '../../audit/audit';
import { BUILT_INS_TITLE, type ChangeGroup, describeCounts } from '../../audit/change-groups';
import type { AuditChange, AuditChanges } from '../../audit/changes';
import { describeRuns, describeUnread } from '../../audit/wording';
import { hostById, hostNames } from '../../hosts/registry';
import { isBuiltIn } from '../../model/location';
import { describePassedOver } from '../../session/passed-over';
import type { PassedOver } from '../../session/survey';
import { counted, formatNumber, listInWords, wholeCode } from '../../util/wording';

export interface AuditReport extends Audit {
  /** Null without `--base`. */
  changes: (AuditChanges & { base: string }) | null;
  passedOver: PassedOver[];
}

/** The same audit, with each path as `show` gives it. */
export function withPaths(report: AuditReport, show: (path: string) => string): AuditReport {
  const placed = <Item extends { path: string }>(item: Item): Item => ({
    ...item,
    path: isBuiltIn(item) ? item.path : show(item.path),
  });
  const moved = (change: AuditChange): AuditChange => ({
    ...placed(change),
    spot: change.spot && placed(change.spot),
  });
  const { rows, runs, unread, passedOver, budgets, changes } = report;
  return {
    ...report,
    rows: rows.map(placed),
    runs: runs.map(placed),
    unread: unread.map(placed),
    passedOver: passedOver.map(placed),
    budgets: budgets.map((budget) => ({ ...budget, folder: show(budget.folder) })),
    changes: changes && {
      ...changes,
      gains: changes.gains.map(moved),
      losses: changes.losses.map(moved),
    },
  };
}

export function joinReports(left: AuditReport, right: AuditReport): AuditReport {
  const later = right.rows.map((row) => ({ ...row, session: row.session + left.budgets.length }));
  return {
    rows: riskiestFirst([...left.rows, ...later]),
    runs: [...left.runs, ...right.runs],
    budgets: [...left.budgets, ...right.budgets],
    unread: [...left.unread, ...right.unread],
    notices: [...new Set([...left.notices, ...right.notices])],
    passedOver: [...left.passedOver, ...right.passedOver],
    changes: left.changes &&
      right.changes && {
        base: left.changes.base,
        gains: [...left.changes.gains, ...right.changes.gains],
        losses: [...left.changes.losses, ...right.changes.losses],
      },
  };
}

/** What the report could not cover. Text in backticks is code. */
export function caveatsOf({ notices, unread, passedOver }: AuditReport): string[] {
  return [...notices, ...unread.map(describeUnread), ...describePassedOver(passedOver)];
}

export function closingOf({ rows, runs, changes }: AuditReport): string {
  const own = rows.filter(({ isBuiltIn }) => !isBuiltIn);
  const hosts = listInWords([...new Set(rows.map(({ host }) => hostById(host).name))]);
  const definitions = counted(new Set(own.map(({ path }) => path)).size, 'definition');
  const audited = `Audited ${definitions}${hosts && ` for ${hosts}`}`;
  if (changes) return `${audited}: ${describeCounts(changes)} since ${wholeCode(changes.base)}.`;
  return `${audited}, and found ${describeRuns(runs) || 'nothing that runs by itself'}.`;
}

const MOST_PATHS = 8;

/** "`a.md` and `b.md` (new, Host)" */
export function titleOfGroup({ paths, whole, hosts }: ChangeGroup): string {
  const others =
    paths.length > MOST_PATHS ? [`${formatNumber(paths.length - MOST_PATHS)} more`] : [];
  const title = listInWords([...paths.slice(0, MOST_PATHS).map(wholeCode), ...others]);
  const remarks = [whole, hostNames(hosts)].filter(Boolean).join(', ');
  return `${title || BUILT_INS_TITLE} (${remarks})`;
}
