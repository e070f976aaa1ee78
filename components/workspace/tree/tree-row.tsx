import { clsx } from 'clsx';
import { ChevronRight, File } from 'lucide-react';
import type { ReactNode } from 'react';
import { SeverityCounts } from '@/components/ui/severity-counts';
import { StatusIcon } from '@/components/ui/status-badge';
import type { Tally } from '@/lib/check/tally';
import type { FileRow, FolderRow, Row } from './rows';

export const ROW_HEIGHT = 28;
export const HEADING_HEIGHT = 28;

const MARGIN = 4;
const INDENT = 16;

interface RowLineProps {
  row: Row;
  tally: Tally | undefined;
  /** The cursor is drawn only while the tree has keyboard focus. */
  hasCursor: boolean;
  isOpenFile: boolean;
  menu: ReactNode;
}

export function RowLine({ row, tally, hasCursor, isOpenFile, menu }: RowLineProps): ReactNode {
  return (
    <>
      {row.type === 'folder' && row.heading && (
        <div className="eyebrow h-7 px-3 pt-2">{row.heading}</div>
      )}
      <div
        title={row.path || row.label}
        style={{ paddingLeft: MARGIN + INDENT * (row.level - 1) }}
        className={clsx(
          'group/row mx-1.5 flex h-7 cursor-pointer items-center gap-1.5 rounded-md pr-1 -outline-offset-2 outline-accent',
          isOpenFile ? 'bg-accent-soft font-medium' : 'hover:bg-hover',
          hasCursor && 'group-focus-visible/tree:outline-2',
        )}
      >
        {row.type === 'folder' ? <FolderLabel row={row} /> : <FileLabel row={row} />}
        {tally && <SeverityCounts tally={{ ...tally, note: 0 }} />}
        {menu}
      </div>
    </>
  );
}

function FolderLabel({ row }: { row: FolderRow }): ReactNode {
  return (
    <>
      <ChevronRight className={clsx('size-3.5 text-faint', row.isOpen && 'rotate-90')} />
      <span className={clsx('flex-1 truncate', row.level === 1 && 'font-mono text-xs text-muted')}>
        {row.label}
      </span>
      {!row.isOpen && <span className="text-xs text-faint tabular-nums">{row.count}</span>}
    </>
  );
}

function FileLabel({ row }: { row: FileRow }): ReactNode {
  const nameStart = row.label.indexOf('/');
  return (
    <>
      {row.status ? (
        <StatusIcon status={row.status} className="size-3.5" />
      ) : (
        <File className="size-3.5 text-faint" />
      )}
      <span className="flex-1 truncate">
        {nameStart < 0 ? row.label : row.label.slice(0, nameStart)}
        {nameStart >= 0 && <span className="text-faint">{row.label.slice(nameStart)}</span>}
      </span>
    </>
  );
}
