import { clsx } from 'clsx';
import { ChevronRight, Ellipsis, File } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button-class';
import { SeverityCounts } from '@/components/ui/severity-counts';
import { StatusIcon } from '@/components/ui/status-badge';
import type { Tally } from '@/lib/check/tally';
import { FileMenu } from '../file-menu';
import type { FileRow, FolderRow } from './rows';

export const ROW_HEIGHT = 28;
export const HEADING_HEIGHT = 28;

const ROW_CLASS =
  'mx-1.5 flex h-7 cursor-pointer items-center gap-1.5 rounded-md pr-1 -outline-offset-2 outline-accent';

/** Drawn on the active row while the tree itself has keyboard focus. */
const ACTIVE_CLASS = 'group-focus-visible/tree:outline-2';

export function FolderLine({ row, isActive }: { row: FolderRow; isActive: boolean }): ReactNode {
  return (
    <>
      {row.heading && <div className="eyebrow h-7 px-3 pt-2">{row.heading}</div>}
      <div
        title={row.label}
        className={clsx(ROW_CLASS, 'pl-1 text-muted hover:bg-hover', isActive && ACTIVE_CLASS)}
      >
        <ChevronRight className={clsx('size-3.5 text-faint', row.isOpen && 'rotate-90')} />
        <span className="flex-1 truncate font-mono text-xs">{row.label}</span>
        {!row.isOpen && <span className="pr-1 text-xs text-faint tabular-nums">{row.count}</span>}
      </div>
    </>
  );
}

interface FileLineProps {
  row: FileRow;
  tally: Tally | undefined;
  isActive: boolean;
  isOpen: boolean;
  hasMenuOpen: boolean;
  onMenuChange(isOpen: boolean): void;
}

export function FileLine({
  row,
  tally,
  isActive,
  isOpen,
  hasMenuOpen,
  onMenuChange,
}: FileLineProps): ReactNode {
  const nameStart = row.label.indexOf('/');
  return (
    <div
      title={row.key}
      className={clsx(
        ROW_CLASS,
        'group/row pl-5',
        isOpen ? 'bg-accent-soft font-medium' : 'hover:bg-hover',
        isActive && ACTIVE_CLASS,
      )}
    >
      {row.status ? (
        <StatusIcon status={row.status} className="size-3.5" />
      ) : (
        <File className="size-3.5 text-faint" />
      )}
      <span className="flex-1 truncate">
        {nameStart < 0 ? row.label : row.label.slice(0, nameStart)}
        {nameStart >= 0 && <span className="text-faint">{row.label.slice(nameStart)}</span>}
      </span>
      {tally && <SeverityCounts tally={{ ...tally, note: 0 }} />}
      {/* biome-ignore lint/a11y: it only keeps the menu's events from reaching the tree */}
      <span
        className="flex"
        onClick={(event) => event.stopPropagation()}
        onKeyDown={(event) => event.stopPropagation()}
      >
        <FileMenu path={row.key} open={hasMenuOpen} onOpenChange={onMenuChange}>
          <button
            type="button"
            tabIndex={-1}
            aria-label={`Actions for ${row.key}`}
            className={clsx(
              buttonClass({ variant: 'ghost', size: 'sm', square: true }),
              'max-w-0 overflow-hidden group-hover/row:max-w-6 focus:max-w-6 aria-expanded:max-w-6 pointer-coarse:max-w-6',
            )}
          >
            <Ellipsis />
          </button>
        </FileMenu>
      </span>
    </div>
  );
}
