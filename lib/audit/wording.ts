// The sentences of an audit that the page and the command line share. Text in backticks is code.

import type { Autorun } from '../model/autorun';
import { POWER_LABELS, POWERS } from '../model/power';
import { codeList, counted, formatNumber, listInWords, wholeCode } from '../util/wording';
import type { AuditRow, Unread } from './audit';
import type { Budget, Cost } from './costs';
import type { AuditRun } from './runs';

export const NOUNS: Record<Autorun['how'], string> = {
  hook: 'hook',
  server: 'server',
  'inline-command': 'inline command',
  'pre-approved': 'pre-approval',
  script: 'script',
};

export function titleOfRun({ how, name }: AuditRun): string {
  return name === null ? NOUNS[how] : `${NOUNS[how]} ${wholeCode(name)}`;
}

export function describeUnread({ path, text }: Unread): string {
  return `Unknown: ${wholeCode(path)}. ${text}`;
}

/** What a row's status and powers leave unsaid. */
export function notesOn({ status, reason, cells, otherReading }: AuditRow): string[] {
  const notes = status === 'active' && reason ? [`Every call to it fails. ${reason}`] : [];
  if (!otherReading) return notes;
  const differing = POWERS.filter((power) => otherReading.powers[power] !== cells[power].level);
  const levels = differing.map((power) => `${POWER_LABELS[power]}: ${otherReading.powers[power]}`);
  const source = otherReading.reading === 'source' ? 'published source' : 'documentation';
  return [...notes, `By the host's ${source}, ${levels.join('; ')}.`];
}

export function describeBudget({ upFront, onDemand }: Budget): string {
  return `about ${formatNumber(upFront)} in every request, and ${formatNumber(onDemand)} more if every definition is used.`;
}

/** One session's own definitions that take anything or are past a budget, costliest first. */
export function rowsByCost(rows: readonly AuditRow[], session: number): AuditRow[] {
  return rows
    .filter((row) => row.session === session && !row.isBuiltIn)
    .filter(({ cost }) => cost.upFront + cost.onDemand > 0 || cost.pastBudget)
    .sort(
      ({ cost: left }, { cost: right }) =>
        right.upFront - left.upFront || right.onDemand - left.onDemand,
    );
}

/** Its part of what every request carries, in per cent. */
export function shareOf({ cost }: AuditRow, { upFront }: Budget): string {
  return ((100 * cost.upFront) / Math.max(upFront, 1)).toFixed(1);
}

export const PAST_BUDGET_LABELS: Record<NonNullable<Cost['pastBudget']>, string> = {
  description: 'description cut',
  body: 'text cut',
  all: 'not loaded',
};

export function pastBudgetIn(rows: readonly AuditRow[], { overflow }: Budget): string[] {
  return Object.entries(PAST_BUDGET_LABELS).flatMap(([loss, label]) => {
    const names = rows.filter(({ cost }) => cost.pastBudget === loss).map(({ name }) => name);
    const why = loss === 'description' && overflow ? ` ${overflow}` : '';
    return names.length > 0 ? `Past the budget, ${label}: ${codeList(names)}.${why}` : [];
  });
}

/** "2 hooks and 1 server" */
export function describeRuns(runs: readonly AuditRun[]): string {
  const counts = Object.entries(NOUNS).flatMap(([how, noun]) => {
    const { length } = runs.filter((run) => run.how === how);
    return length > 0 ? counted(length, noun) : [];
  });
  return listInWords(counts);
}
