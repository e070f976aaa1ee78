// An audit for a pull request or a job summary. Users' text goes only into code spans.

import type { AuditRow } from '../../audit/audit';
import { groupChanges } from '../../audit/change-groups';
import type { AuditChange } from '../../audit/changes';
import type { AuditRun } from '../../audit/runs';
import { describeBudget, notesOn, pastBudgetIn, rowsByCost, titleOfRun } from '../../audit/wording';
import { hostNames } from '../../hosts/registry';
import { POWERS } from '../../model/power';
import { counted, spelledOut, wholeCode } from '../../util/wording';
import { type AuditReport, caveatsOf, closingOf, titleOfGroup } from './report';

/** GitHub takes 65,536 characters in a comment, so each part keeps to its share of them. */
const MOST_CHARACTERS = 12_000;
const LONGEST_LINE = 2000;

/** One of the engine's sentences: what lies outside backticks must not become markup or a mention. */
function prose(sentence: string): string {
  return spelledOut(sentence)
    .split(/(`[^`]+`)/)
    .map((part, index) =>
      index % 2 === 1
        ? part
        : part.replace(/[\\`*_[\]<>&~$#@]|:(?=\S)/g, (mark) => `&#${mark.charCodeAt(0)};`),
    )
    .join('');
}

function tableRow(cells: readonly string[]): string {
  // A bar ends a cell even in code, unless a backslash comes before it.
  return `| ${cells.map((cell) => cell.replace(/\\*\|/g, '\\|')).join(' | ')} |`;
}

function fitting(lines: readonly string[]): string[] {
  let room = MOST_CHARACTERS;
  const shown = lines.filter((line) => {
    room -= line.length;
    return room >= 0;
  });
  const left = lines.length - shown.length;
  return left > 0
    ? [...shown, '', `And ${counted(left, 'more line')}. \`--format json\` gives all.`]
    : shown;
}

function folded(title: string, heading: readonly string[], rows: readonly string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [heading, heading.map(() => '---'), ...rows].map(tableRow);
  return [
    '<details>',
    `<summary>${title} (${rows.length})</summary>`,
    '',
    ...fitting(lines),
    '',
    '</details>',
    '',
  ];
}

function cut(text: string): string {
  return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
}

function changeList(title: string, changes: readonly AuditChange[]): string[] {
  const lines = groupChanges(changes).flatMap((group) => [
    `- ${prose(titleOfGroup(group))}`,
    ...group.changes.map(({ what, spot }) => {
      const place = spot ? ` (${wholeCode(`${spot.path}:${spot.line}`)})` : '';
      return `  - ${prose(cut(what))}${place}`;
    }),
  ]);
  return lines.length > 0 ? [`### ${title}`, '', ...fitting(lines), ''] : [];
}

function powerRow(row: AuditRow): string[] {
  const levels = POWERS.map((power) => {
    const { level, via } = row.cells[power];
    return `${level === 'yes' ? '**yes**' : level}${via ? ` via ${wholeCode(via)}` : ''}`;
  });
  const status = [row.isMerged ? 'merged' : row.status, ...notesOn(row).map(prose)].join('. ');
  return [wholeCode(row.name), hostNames([row.host]), status, ...levels];
}

function runRow(run: AuditRun): string[] {
  const { how, text, path, line, when } = run;
  const shown =
    how === 'script' ? counted(text.trimEnd().split('\n').length, 'line') : wholeCode(cut(text));
  return [prose(titleOfRun(run)), shown, prose(when), wholeCode(`${path}:${line}`)];
}

export function auditMarkdown(report: AuditReport): string[] {
  const { rows, runs, budgets, changes } = report;
  const costs = budgets.map((budget, session) => [
    hostNames([budget.host]),
    wholeCode(budget.folder || '.'),
    prose([describeBudget(budget), ...pastBudgetIn(rowsByCost(rows, session), budget)].join(' ')),
  ]);
  return [
    '## Rolecall audit',
    '',
    prose(closingOf(report)),
    '',
    ...changeList('Gained', changes?.gains ?? []),
    ...changeList('Lost', changes?.losses ?? []),
    ...folded(
      'What each can do, riskiest first',
      ['Name', 'Host', 'Status', ...POWERS],
      rows.filter(({ isBuiltIn }) => !isBuiltIn).map(powerRow),
    ),
    ...folded('What runs by itself', ['What', 'Text', 'When', 'Where'], runs.map(runRow)),
    ...folded('What it costs', ['Host', 'Folder', 'Estimated tokens'], costs),
    ...fitting(caveatsOf(report).map((caveat) => `- ${prose(caveat)}`)),
  ];
}
