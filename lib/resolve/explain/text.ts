// The overview and the ladder as plain text, for a terminal or a bug report.

import { KIND_LABELS } from '../../model/declaration';
import type { Status } from '../../model/definition';
import { EVIDENCE_LABELS } from '../../model/evidence';
import { isBuiltIn } from '../../model/location';
import { code, listInWords } from '../../util/wording';
import type { Entries, Ladder, Rung } from './ladder';
import type { LadderEntry, StatusLine } from './ladder-entry';
import type { Cell, Grid, Row } from './overview';

export type Style = Status | 'plain' | 'strong' | 'quiet';

/** Every piece of text passes through it, so that a terminal can colour and defuse it. */
export type Paint = (text: string, style: Style) => string;

const INDENT = '    ';
const WIDEST_NAME = 40;

function because({ text, evidence }: StatusLine): string {
  return `${text} (${EVIDENCE_LABELS[evidence]})`;
}

function entryLines(entry: LadderEntry, paint: Paint): string[] {
  const { status, path, rivalry, belongsAt, otherReading: other } = entry;
  const gained = rivalry?.gained ?? [];
  const notes = [
    because(entry),
    gained.length > 0 && `Unlike this one, the winner can ${listInWords(gained)}.`,
    belongsAt && `It would be found at \`${belongsAt}\`.`,
    other && `Under the ${other.reading} reading it is ${other.status}. ${because(other)}`,
    ...(other?.facts ?? []).map(
      ({ label, before, after }) => `  ${label}: ${after || 'none'} (here: ${before || 'none'})`,
    ),
  ];
  return [
    `${INDENT}${paint((entry.isMerged ? 'merged' : status).padEnd(8), status)}  ${paint(path, 'strong')}`,
    ...notes.flatMap((note) => (note ? `${INDENT}${' '.repeat(10)}${paint(note, 'plain')}` : [])),
  ];
}

function entriesLines({ entries, unlisted }: Entries, paint: Paint): string[] {
  const more = unlisted > 0 ? [`${INDENT}and ${unlisted} more`] : [];
  return [...entries.flatMap((entry) => entryLines(entry, paint)), ...more];
}

export function ladderLines(ladder: Ladder, paint: Paint = (text) => text): string[] {
  const { name, kind, headline, restsOnAssumption, rungs, nearMisses } = ladder;
  const width = Math.max(...rungs.map(({ label }) => label.length));
  function rungLines(rung: Rung): string[] {
    const { rank, label, pattern, entries, off } = rung;
    const heading = `${String(rank).padStart(2)}  ${label.padEnd(width)}  ${pattern}`;
    const style = entries.length > 0 ? 'plain' : 'quiet';
    return [paint(off ? `${heading} (off)` : heading, style), ...entriesLines(rung, paint)];
  }
  const caveat = restsOnAssumption ? ' This rests on an assumption.' : '';
  const fields = ladder.merged.map(({ key, text, path }) =>
    paint(`${INDENT}${key}${text && ` ${code(text)}`}, from ${path}`, 'plain'),
  );
  const misses = entriesLines(nearMisses, paint);
  return [
    `${paint(name, 'strong')} (${KIND_LABELS[kind]}): ${paint(`${headline}${caveat}`, 'plain')}`,
    '',
    ...rungs.flatMap(rungLines),
    ...(fields.length > 0 ? ['', 'Where each field comes from', ...fields] : []),
    ...(misses.length > 0 ? ['', 'Near misses', ...misses] : []),
  ];
}

function cellText(cell: Cell | undefined): string {
  if (!cell) return '-';
  const twins = cell.count > 1 ? ` +${cell.count - 1}` : '';
  return `${cell.isMerged ? 'merged' : cell.status}${cell.evidence === 'assumed' ? '?' : ''}${twins}`;
}

function isUncontestedBuiltIn({ cells: [only, second], hasProblem }: Row): boolean {
  return !second && !hasProblem && only !== undefined && isBuiltIn(only);
}

/** Leaves out the places that hold nothing, and gives one line to the built-ins that nothing contests. */
export function gridLines({ kind, columns, rows: all }: Grid, paint: Paint): string[] {
  const title = `${KIND_LABELS[kind].toUpperCase()}S`;
  const rows = all.filter((row) => !isUncontestedBuiltIn(row));
  const names = all.filter(isUncontestedBuiltIn).map(({ name }) => name);
  const builtIns =
    names.length > 0 ? [paint(`Built-in, and not contested: ${names.join(', ')}`, 'quiet')] : [];
  if (rows.length === 0) return [paint(title, 'strong'), builtIns[0] ?? 'none'];
  const used = columns.filter(({ id }) =>
    rows.some(({ cells }) => cells.some(({ column }) => column === id)),
  );
  const longest = rows.reduce((most, { name }) => Math.max(most, name.length), title.length);
  const nameWidth = Math.min(longest, WIDEST_NAME);
  const fitted = (text: string, label: string): string => text.padEnd(Math.max(label.length, 12));
  function rowLine({ name, cells, differsUnder }: Row): string {
    const texts = used.map(({ id, label }) => {
      const cell = cells.find(({ column }) => column === id);
      return paint(fitted(cellText(cell), label), cell?.status ?? 'quiet');
    });
    const note = differsUnder ? `differs under the ${differsUnder} reading` : '';
    return [paint(name.padEnd(nameWidth), 'plain'), ...texts, note].join('  ').trimEnd();
  }
  const heading = [title.padEnd(nameWidth), ...used.map(({ label }) => fitted(label, label))];
  return [paint(heading.join('  ').trimEnd(), 'strong'), ...rows.map(rowLine), ...builtIns];
}
