import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { StatusBadge, StatusIcon } from '@/components/ui/status-badge';
import type { Cell } from '@/lib/resolve/explain/overview';

export const ASSUMED_LOOK = 'rounded outline-1 outline-dashed';

interface StatusCellProps {
  cell: Cell | undefined;
  /** Leaves the word to the legend. */
  isCompact: boolean;
}

export function StatusCell({ cell, isCompact }: StatusCellProps): ReactNode {
  if (!cell) {
    return (
      <td className="pl-3">
        <span className="block h-px w-2 bg-line-strong" />
        <span className="sr-only">Empty</span>
      </td>
    );
  }
  const { path, status, evidence, count, isMerged } = cell;
  const isAssumed = evidence === 'assumed';
  const Status = isCompact ? StatusIcon : StatusBadge;
  return (
    <td className="py-0 pl-2" title={isAssumed ? `${path} (assumed)` : path}>
      <span className="relative flex items-center gap-1">
        <Status
          status={isMerged ? 'merged' : status}
          className={clsx(isAssumed && [ASSUMED_LOOK, isCompact && 'outline-offset-2'])}
        />
        {isAssumed && <span className="sr-only">, assumed</span>}
        {count > 1 && <span className="text-2xs text-muted">+{count - 1}</span>}
      </span>
    </td>
  );
}
