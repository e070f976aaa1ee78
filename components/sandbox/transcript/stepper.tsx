import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/icon-button';
import { REPEATABLE } from '@/components/ui/use-single-press';

export interface CursorProps {
  /** The `order` of the step being looked at; null at the end of the run. */
  cursor: number | null;
  onPick(cursor: number | null): void;
}

export function Stepper({ count, cursor, onPick }: CursorProps & { count: number }): ReactNode {
  const position = cursor ?? count;
  const moveTo = (next: number): void => onPick(next >= count ? null : Math.max(next, 0));
  const place = cursor === null ? 'The end' : `Step ${cursor + 1} of ${count}`;
  return (
    <div className="flex shrink-0 items-center gap-1 border-b px-3 py-1.5">
      <IconButton
        size="sm"
        icon={ChevronLeft}
        label="Step back"
        {...REPEATABLE}
        onClick={() => moveTo(position - 1)}
      />
      <IconButton
        size="sm"
        icon={ChevronRight}
        label="Step forward"
        {...REPEATABLE}
        onClick={() => moveTo(position + 1)}
      />
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={place}
        min={0}
        max={count}
        value={position}
        className="mx-2 h-6 max-w-64 min-w-0 flex-1 accent-accent"
        onChange={({ target }) => moveTo(target.valueAsNumber)}
      />
      <span className="text-xs whitespace-nowrap text-muted tabular-nums">{place}</span>
    </div>
  );
}
