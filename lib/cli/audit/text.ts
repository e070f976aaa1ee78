// An audit for a terminal.

import { groupChanges } from '../../audit/change-groups';
import type { AuditChange } from '../../audit/changes';
import type { AuditRun } from '../../audit/runs';
import {
  describeBudget,
  notesOn,
  pastBudgetIn,
  rowsByCost,
  shareOf,
  titleOfRun,
} from '../../audit/wording';
import { hostNames } from '../../hosts/registry';
import { KIND_LABELS } from '../../model/declaration';
import { type Level, POWERS } from '../../model/power';
import { formatNumber, spelledOut } from '../../util/wording';
import { colors } from '../output';
import { type AuditReport, caveatsOf, closingOf, titleOfGroup } from './report';

/** Without `--verbose`, each list ends after this many. */
const MOST_LISTED = 40;
const COSTLIEST = 5;
const SCRIPT_LINES = 3;
const WIDEST_NAME = 36;

const PAINTS: Record<Level, (text: string) => string> = {
  yes: colors.yellow,
  asks: String,
  unknown: colors.magenta,
  no: colors.dim,
};

type Painted = string | [text: string, paint: (text: string) => string];

function table(rows: readonly Painted[][]): string[] {
  const cells = rows.map((row) =>
    row.map((cell) => {
      const [text, paint] = typeof cell === 'string' ? [cell, String] : cell;
      return { text: spelledOut(text), paint };
    }),
  );
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce(
      (most, row) => Math.max(most, Math.min(row[column]?.text.length ?? 0, WIDEST_NAME)),
      0,
    ),
  );
  return cells.map((row) =>
    row
      .map(({ text, paint }, column) =>
        paint(column === row.length - 1 ? text : text.padEnd(widths[column] ?? 0)),
      )
      .join('  '),
  );
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [colors.bold(title), ...lines, ''] : [];
}

function shortened<Item>(items: readonly Item[], most: number): [shown: Item[], more: string[]] {
  const left = items.length - most;
  return [
    items.slice(0, most),
    left > 0 ? [colors.dim(`and ${formatNumber(left)} more; --verbose lists them`)] : [],
  ];
}

function powerLines({ rows }: AuditReport, isVerbose: boolean): string[] {
  const hasOwn = rows.some(({ isBuiltIn }) => !isBuiltIn);
  const listed = rows.filter(({ isBuiltIn }) => isVerbose || !hasOwn || !isBuiltIn);
  const [shown, more] = shortened(listed, isVerbose ? listed.length : MOST_LISTED);
  if (shown.length === 0) return [];

  const heading = ['name', 'kind', 'host', 'status', ...POWERS, 'file'].map(
    (text): Painted => [text, colors.dim],
  );
  const lines = shown.map((row): Painted[] => [
    row.name,
    KIND_LABELS[row.kind],
    hostNames([row.host]),
    row.isMerged ? 'merged' : row.status,
    ...POWERS.map((power): Painted => {
      const { level, via } = row.cells[power];
      return [via ? `${level}*` : level, PAINTS[level]];
    }),
    row.path,
  ]);
  const notes = shown.flatMap((row) =>
    notesOn(row).map((note) => spelledOut(`${row.name}: ${note}`)),
  );
  const isReached = shown.some(({ cells }) => POWERS.some((power) => cells[power].via));
  const legend = isReached ? [colors.dim('* by starting another sub-agent')] : [];
  return [...table([heading, ...lines]), ...more, ...legend, ...notes];
}

function textLines({ how, text }: AuditRun, isVerbose: boolean): string[] {
  if (how === 'script' && text === '')
    return [colors.dim('(not shown: it is not text, or was not read)')];
  const lines = text.trimEnd().split(/\r?\n/);
  const [shown, more] = shortened(
    lines,
    how === 'script' && !isVerbose ? SCRIPT_LINES : lines.length,
  );
  return [
    ...shown.map((line) => `${colors.dim('│')} ${spelledOut(line.replaceAll('\t', '  '))}`),
    ...more,
  ];
}

function runLines({ runs }: AuditReport, isVerbose: boolean): string[] {
  const [shown, more] = shortened(runs, isVerbose ? runs.length : MOST_LISTED);
  const lines = shown.flatMap((run) => [
    `${spelledOut(run.path)}:${run.line} ${colors.yellow(spelledOut(titleOfRun(run)))} ${colors.dim(`(${hostNames(run.hosts)})`)}`,
    ...[spelledOut(run.when), ...textLines(run, isVerbose)].map((line) => `  ${line}`),
  ]);
  return [...lines, ...more];
}

function costLines({ budgets, rows }: AuditReport, isVerbose: boolean): string[] {
  const sessions = budgets.map((budget, session) => ({ budget, own: rowsByCost(rows, session) }));
  sessions.sort((left, right) => right.budget.upFront - left.budget.upFront);
  const [shown, more] = shortened(sessions, isVerbose ? sessions.length : COSTLIEST);
  const lines = shown.flatMap(({ budget, own }) => {
    const costliest = isVerbose ? own : own.slice(0, COSTLIEST);
    const shares = costliest.map((row): Painted[] => [
      `  ${row.name}`,
      `${shareOf(row, budget)}%`,
      `${formatNumber(row.cost.upFront)} up front, ${formatNumber(row.cost.onDemand)} on use`,
    ]);
    const place = budget.folder === '' || budget.folder === '.' ? '' : `, in ${budget.folder}`;
    return [
      spelledOut(`${hostNames([budget.host])}${place}: ${describeBudget(budget)}`),
      ...table(shares),
      ...pastBudgetIn(own, budget).map((sentence) => `  ${colors.yellow(spelledOut(sentence))}`),
    ];
  });
  return [...lines, ...more];
}

function changeLines(changes: readonly AuditChange[], mark: string): string[] {
  return groupChanges(changes).flatMap((group) => [
    spelledOut(titleOfGroup(group)),
    ...group.changes.map(({ what, spot }) => {
      const place = spot ? colors.dim(`  ${spelledOut(spot.path)}:${spot.line}`) : '';
      return `  ${mark} ${spelledOut(what)}${place}`;
    }),
  ]);
}

/** With a base it gives the changes alone, unless it is verbose. */
export function auditLines(report: AuditReport, isVerbose: boolean): string[] {
  const { changes } = report;
  const state =
    changes && !isVerbose
      ? []
      : [
          ...section('What each can do, riskiest first', powerLines(report, isVerbose)),
          ...section('What runs by itself', runLines(report, isVerbose)),
          ...section('What it costs, in estimated tokens', costLines(report, isVerbose)),
        ];
  return [
    ...state,
    ...section('Gained', changeLines(changes?.gains ?? [], colors.red('+'))),
    ...section('Lost', changeLines(changes?.losses ?? [], colors.green('-'))),
    ...[...caveatsOf(report), closingOf(report)].map(spelledOut),
  ];
}
