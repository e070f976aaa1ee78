// The ways in which git prints what differs.

import { createTwoFilesPatch, diffLines, FILE_HEADERS_ONLY } from 'diff';
import { counted } from '../util/wording';
import { Halt } from './halt';
import { SANDBOX_LIMITS } from './limits';
import type { Change } from './result';

const maxEditLength = SANDBOX_LIMITS.changedLines;
const WIDEST_GRAPH = 50;

export function tooDifferent(what: string): Halt {
  const reason = `The sandbox compares up to ${maxEditLength} changed lines, and ${what} has more.`;
  return new Halt('unsimulated', reason);
}

export function letterFor(before: string | null, after: string | null): string {
  if (before === after) return ' ';
  if (before === null) return 'A';
  return after === null ? 'D' : 'M';
}

export function asPatch(changes: readonly Change[], context = 3): string {
  const patches = changes.map(({ path, before, after }) => {
    const patch = createTwoFilesPatch(
      before === null ? '/dev/null' : `a/${path}`,
      after === null ? '/dev/null' : `b/${path}`,
      before ?? '',
      after ?? '',
      undefined,
      undefined,
      { context, maxEditLength, headerOptions: FILE_HEADERS_ONLY },
    );
    if (patch === undefined) throw tooDifferent(`\`${path}\``);
    return `diff --git a/${path} b/${path}\n${patch}`;
  });
  return patches.join('');
}

export function asNames(changes: readonly Change[]): string {
  return changes.map(({ path }) => path).join('\n');
}

export function asNamesWithStatus(changes: readonly Change[]): string {
  return changes
    .map(({ path, before, after }) => `${letterFor(before, after)}\t${path}`)
    .join('\n');
}

function countsOf({ path, before, after }: Change): {
  path: string;
  added: number;
  removed: number;
} {
  const parts = diffLines(before ?? '', after ?? '', { maxEditLength });
  if (!parts) throw tooDifferent(`\`${path}\``);
  const total = (side: 'added' | 'removed'): number =>
    parts.reduce((sum, part) => sum + (part[side] ? part.count : 0), 0);
  return { path, added: total('added'), removed: total('removed') };
}

export function asStat(changes: readonly Change[]): string {
  if (changes.length === 0) return '';
  const files = changes.map(countsOf);
  const pathWidth = Math.max(...files.map(({ path }) => path.length));
  const most = Math.max(1, ...files.map(({ added, removed }) => added + removed));
  const bar = (sign: string, lines: number): string =>
    sign.repeat(Math.ceil(lines * Math.min(1, WIDEST_GRAPH / most)));
  const rows = files.map(({ path, added, removed }) => {
    const count = String(added + removed).padStart(String(most).length);
    return ` ${path.padEnd(pathWidth)} | ${count} ${bar('+', added)}${bar('-', removed)}`;
  });
  const added = files.reduce((sum, file) => sum + file.added, 0);
  const removed = files.reduce((sum, file) => sum + file.removed, 0);
  const totals = [
    `${counted(files.length, 'file')} changed`,
    added > 0 && `${counted(added, 'insertion')}(+)`,
    removed > 0 && `${counted(removed, 'deletion')}(-)`,
  ];
  return [...rows, ` ${totals.filter(Boolean).join(', ')}`].join('\n');
}
