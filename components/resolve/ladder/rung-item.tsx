import { clsx } from 'clsx';
import { Plus, Power } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { IconButton } from '@/components/ui/icon-button';
import type { Ladder, Rung } from '@/lib/resolve/explain/ladder';
import type { LadderEntry } from '@/lib/resolve/explain/ladder-entry';
import { isTaken, toggle, tryEdit, useSteps } from '../view-state';

interface RungItemProps {
  rung: Rung;
  ladder: Ladder;
  /** The card that is being dragged, if any. */
  dragged: LadderEntry | null;
  children: ReactNode;
}

export function RungItem({ rung, ladder, dragged, children }: RungItemProps): ReactNode {
  const { locationId, rank, label, pattern, evidence, off, entries } = rung;
  const [isOver, setIsOver] = useState(false);
  const move = dragged?.moves.find((offer) => offer.locationId === locationId);
  const isEmpty = entries.length === 0;
  const wins = entries.some(({ status }) => status === 'active');

  function accept(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop' && move) tryEdit(move.step, ladder);
  }

  return (
    <li
      aria-label={label}
      {...(move && { onDragOver: accept, onDragLeave: accept, onDrop: accept })}
      className={clsx(
        'relative -mx-1.5 rounded-lg pr-1.5 pl-9',
        // The rail that joins the numbers.
        'before:absolute before:top-4 before:left-4 before:h-full before:w-px before:bg-line last:before:hidden',
        move && 'outline-1 -outline-offset-2 outline-accent/60 outline-dashed',
        move && isOver && 'bg-accent-soft',
      )}
    >
      <span
        className={clsx(
          'absolute top-1.5 left-1.5 grid size-5 place-items-center rounded-full border text-2xs font-medium tabular-nums',
          wins ? 'border-ok bg-ok text-canvas' : 'bg-canvas',
          isEmpty ? 'text-faint' : !wins && 'border-line-strong',
        )}
      >
        {rank}
      </span>
      <div className="flex min-h-8 items-center gap-2">
        <p className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 py-1">
          <span className={isEmpty ? 'text-muted' : 'font-semibold'}>{label}</span>
          {rung.isFolder && (
            <span className="font-mono text-2xs wrap-anywhere text-faint">
              {pattern.split(/(?<=\/)/).map((part, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a path never change places
                <span key={index} className="inline-block">
                  {part}
                </span>
              ))}
            </span>
          )}
          {evidence === 'assumed' && <EvidenceTag evidence={evidence} />}
          {off && (
            <span title={off.text}>
              <Badge>Not read</Badge>
            </span>
          )}
        </p>
        <RungControl rung={rung} ladder={ladder} />
      </div>
      {!isEmpty && <div className="pb-2">{children}</div>}
    </li>
  );
}

function RungControl({ rung, ladder }: { rung: Rung; ladder: Ladder }): ReactNode {
  const { locationId, label, pattern, override, isFolder, entries } = rung;
  const step = { type: 'scope-off', locationId, pattern } as const;
  const isOff = isTaken(useSteps(), step);
  if (isOff || (isFolder && entries.length > 0)) {
    return (
      <IconButton
        icon={Power}
        size="sm"
        label={`Switch all of ${label} off`}
        aria-pressed={isOff}
        onClick={() => toggle(step)}
      />
    );
  }
  return (
    override && (
      <IconButton
        icon={Plus}
        size="sm"
        label={`Add an override in ${label}`}
        onClick={() => tryEdit(override, ladder)}
      />
    )
  );
}
