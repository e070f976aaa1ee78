import { clsx } from 'clsx';
import { structuredPatch } from 'diff';
import { type ReactNode, useMemo } from 'react';

/** Past this many changed lines a diff is too slow to compute and too long to read. */
const MOST_CHANGED_LINES = 2000;

const LINE_LOOKS: Record<string, string> = {
  '+': 'bg-ok-soft',
  '-': 'bg-danger-soft',
  '\\': 'text-faint italic',
};

interface Row {
  key: string;
  sign: string;
  number: number | null;
  text: string;
  startsHunk: boolean;
}

function rowsOf(before: string, after: string, context: number): Row[] | null {
  const options = { context, maxEditLength: MOST_CHANGED_LINES };
  const patch = structuredPatch('', '', before, after, '', '', options);
  if (!patch) return null;
  // Line endings are drawn only when they are what changed.
  const carriageReturn =
    before.includes('\r') === after.includes('\r') || !before || !after ? '' : '␍';
  return patch.hunks.flatMap((hunk) => {
    let next = hunk.newStart;
    return hunk.lines.map((line, index) => {
      const sign = line.charAt(0);
      return {
        key: `${hunk.oldStart}:${index}`,
        sign,
        number: sign === '+' || sign === ' ' ? next++ : null,
        text: line.slice(1).replaceAll('\r', carriageReturn).replaceAll('\uFEFF', '‹BOM›'),
        startsHunk: index === 0,
      };
    });
  });
}

interface DiffViewProps {
  /** Null when the file does not exist on that side. */
  before: string | null;
  after: string | null;
  /** Usually the file's path. */
  title?: ReactNode;
  /** How many unchanged lines to show around each change. */
  context?: number;
  className?: string;
}

export function DiffView({
  before,
  after,
  title,
  context = 3,
  className,
}: DiffViewProps): ReactNode {
  const rows = useMemo(() => rowsOf(before ?? '', after ?? '', context), [before, after, context]);
  return (
    <div
      className={clsx(
        'overflow-hidden rounded-lg border bg-canvas font-mono text-xs leading-5',
        className,
      )}
    >
      {title && (
        <div className="flex items-center justify-between gap-3 border-b bg-panel px-3 py-1.5">
          <span className="min-w-0 wrap-anywhere">{title}</span>
          {before === null && <span className="font-sans text-ok">New</span>}
          {after === null && <span className="font-sans text-danger">Deleted</span>}
        </div>
      )}
      {rows === null && (
        <p className="px-3 py-2 font-sans text-muted">Too many changed lines to show.</p>
      )}
      {rows?.length === 0 && (
        <p className="px-3 py-2 font-sans text-muted">The text is the same.</p>
      )}
      {rows?.map((row, index) => (
        <DiffRow key={row.key} row={row} followsGap={row.startsHunk && index > 0} />
      ))}
    </div>
  );
}

function DiffRow({ row, followsGap }: { row: Row; followsGap: boolean }): ReactNode {
  return (
    <div
      className={clsx(
        'flex',
        LINE_LOOKS[row.sign],
        followsGap && 'border-t border-dashed border-line-strong',
      )}
    >
      <span aria-hidden className="w-9 shrink-0 text-right text-faint select-none">
        {row.number}
      </span>
      <span className="w-6 shrink-0 text-center text-muted select-none">{row.sign}</span>
      <span className="min-w-0 pr-3 whitespace-pre-wrap wrap-anywhere">{row.text}</span>
    </div>
  );
}
