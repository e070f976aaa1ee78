import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { GitFork } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { KIND_LABELS } from '@/lib/model/declaration';
import type { Column, Grid, Row } from '@/lib/resolve/explain/overview';
import { focusOn } from '../view-state';
import { StatusCell } from './status-cell';

const HEADING_HEIGHT = 48;
const ROW_HEIGHT = 32;
const NAME_WIDTH = 130;
const COLUMN_WIDTHS = { full: 104, compact: 70 };

export function heightOf({ rows }: Grid): number {
  return HEADING_HEIGHT + rows.length * ROW_HEIGHT;
}

interface GridTableProps {
  grid: Grid;
  /** The element that scrolls, and how far down in it this table starts. */
  scroller: HTMLElement | null;
  top: number;
  /** The identity of the row whose ladder is shown. */
  current: string | null;
  onPick?(): void;
}

/** The rows are one stop for Tab, and the arrow keys move between them. */
function moveByArrow(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [
    ...(event.currentTarget.closest('section')?.querySelectorAll('th button') ?? []),
  ];
  const next = buttons[buttons.indexOf(event.currentTarget) + step];
  if (next instanceof HTMLElement) next.focus();
}

export function GridTable({ grid, scroller, top, current, onPick }: GridTableProps): ReactNode {
  const { kind, columns, rows } = grid;
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    scrollMargin: top + HEADING_HEIGHT,
    initialOffset: () => scroller?.scrollTop ?? 0,
    overscan: 12,
  });
  const items = virtualizer.getVirtualItems();
  const first = items[0]?.index ?? 0;
  const drawn = rows.slice(first, first + items.length);
  const tabStop = drawn.find(({ identity }) => identity === current) ?? drawn[0];
  const room = virtualizer.scrollRect?.width ?? 0;
  const isCompact = NAME_WIDTH + columns.length * COLUMN_WIDTHS.full > room;
  const columnWidth = isCompact ? COLUMN_WIDTHS.compact : COLUMN_WIDTHS.full;
  const nameWidth = Math.max(
    NAME_WIDTH,
    Math.min(room * 0.38, room - columns.length * columnWidth),
  );
  const heading = 'sticky top-0 bg-panel px-2 shadow-[inset_0_-1px_var(--color-line)]';

  return (
    <table
      aria-label={`${KIND_LABELS[kind]}s by scope`}
      aria-rowcount={rows.length + 1}
      className="w-full table-fixed border-separate border-spacing-0 text-left"
      style={{ minWidth: NAME_WIDTH + columns.length * columnWidth }}
    >
      <thead>
        <tr aria-rowindex={1} style={{ height: HEADING_HEIGHT }}>
          <th
            scope="col"
            className={clsx(heading, 'eyebrow left-0 z-3 pl-3')}
            style={{ width: nameWidth }}
          >
            {KIND_LABELS[kind]}s <span className="font-normal tabular-nums">{rows.length}</span>
          </th>
          {columns.map(({ id, label, pattern }) => (
            <th
              key={id}
              scope="col"
              title={pattern}
              className={clsx(
                heading,
                'z-2 font-medium text-muted',
                isCompact ? 'pr-0 text-2xs leading-3.5' : 'text-xs',
              )}
            >
              <span className="line-clamp-3">{label}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <Spacer rows={first} />
        {drawn.map((row, index) => (
          <NameRow
            key={row.identity}
            row={row}
            columns={columns}
            isCompact={isCompact}
            position={first + index + 2}
            isCurrent={row.identity === current}
            isTabStop={row === tabStop}
            onPick={onPick}
          />
        ))}
        <Spacer rows={rows.length - first - drawn.length} />
      </tbody>
    </table>
  );
}

function Spacer({ rows }: { rows: number }): ReactNode {
  return rows > 0 && <tr aria-hidden style={{ height: rows * ROW_HEIGHT }} />;
}

interface NameRowProps {
  row: Row;
  columns: readonly Column[];
  isCompact: boolean;
  position: number;
  isCurrent: boolean;
  isTabStop: boolean;
  onPick?(): void;
}

function NameRow({
  row,
  columns,
  isCompact,
  position,
  isCurrent,
  isTabStop,
  onPick,
}: NameRowProps): ReactNode {
  const { name, cells, filePath, differsUnder } = row;
  const difference = `Differs under the ${differsUnder} reading`;
  return (
    <tr
      aria-rowindex={position}
      style={{ height: ROW_HEIGHT }}
      className={clsx(
        'cursor-pointer *:border-b *:border-line/60',
        isCurrent ? 'bg-accent-soft' : 'bg-canvas hover:bg-panel',
      )}
      onClick={() => {
        focusOn(row, filePath);
        onPick?.();
      }}
    >
      <th scope="row" className="sticky left-0 z-1 bg-inherit p-0 font-normal">
        <button
          type="button"
          title={name}
          aria-current={isCurrent}
          tabIndex={isTabStop ? 0 : -1}
          onKeyDown={moveByArrow}
          className="flex h-7 w-full items-center gap-1.5 pl-3 font-mono text-xs -outline-offset-2"
        >
          <span className={clsx('truncate', filePath === null ? 'text-muted' : 'font-medium')}>
            {name}
          </span>
          {differsUnder && (
            <GitFork role="img" aria-label={difference} className="size-3.5 text-info">
              <title>{difference}</title>
            </GitFork>
          )}
        </button>
      </th>
      {columns.map(({ id }) => (
        <StatusCell
          key={id}
          isCompact={isCompact}
          cell={cells.find(({ column }) => column === id)}
        />
      ))}
    </tr>
  );
}
