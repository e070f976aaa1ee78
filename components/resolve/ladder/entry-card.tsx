import { clsx } from 'clsx';
import { ArrowUpDown, ArrowUpToLine, CornerUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { HelpLink } from '@/components/ui/help-link';
import { IconButton } from '@/components/ui/icon-button';
import { Code } from '@/components/ui/inline-text';
import { Menu, MenuItem, MenuLabel } from '@/components/ui/menu';
import { Reason } from '@/components/ui/reason';
import { StatusBadge } from '@/components/ui/status-badge';
import { Switch } from '@/components/ui/toggles';
import type { Entries, Ladder } from '@/lib/resolve/explain/ladder';
import type { LadderEntry } from '@/lib/resolve/explain/ladder-entry';
import { FileLink } from '../parts';
import { isTaken, toggle, tryEdit, tryToWin, useFocus, useSteps } from '../view-state';
import { OtherReading, RivalryDetails } from './comparisons';

interface CardProps {
  ladder: Ladder;
  onDrag(entry: LadderEntry | null): void;
}

export function EntryCards({ entries, unlisted, ladder, onDrag }: Entries & CardProps): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      {entries.map((entry) => (
        <EntryCard key={entry.path} entry={entry} ladder={ladder} onDrag={onDrag} />
      ))}
      {unlisted > 0 && <p className="text-muted">And {unlisted} more of this name.</p>}
    </div>
  );
}

/** The control that moved or added a file is gone with its old card, and the focus with it. */
function takeLostFocus(card: HTMLElement | null): void {
  if (document.activeElement === document.body) card?.focus();
}

function EntryCard({ entry, ladder, onDrag }: CardProps & { entry: LadderEntry }): ReactNode {
  const { path, filePath, status, isOn, moves, belongsAt, rescue, rivalry, otherReading } = entry;
  const wins = status === 'active';
  const fileOff = { type: 'file-off', path } as const;
  const isOffByItself = isTaken(useSteps(), fileOff);
  const isJustPlaced = useFocus((focus) => focus?.path === path);
  return (
    <article
      ref={isJustPlaced ? takeLostFocus : undefined}
      tabIndex={-1}
      aria-label={path}
      className={clsx('rounded-lg border', wins ? 'border-ok/50 bg-ok-soft/40' : 'bg-panel')}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the menu does the same by keyboard */}
      <div
        draggable={moves.length > 0}
        onDragStart={({ dataTransfer }) => {
          dataTransfer.setData('text/plain', path);
          dataTransfer.effectAllowed = 'move';
          onDrag(entry);
        }}
        onDragEnd={() => onDrag(null)}
        className={clsx('flex items-start gap-2 px-2.5 pt-2', moves.length > 0 && 'cursor-grab')}
      >
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
          <StatusBadge status={entry.isMerged ? 'merged' : status} />
          <FileLink
            path={filePath}
            className={clsx(
              wins && 'font-semibold',
              !wins && !entry.isMerged && 'line-through decoration-faint/70',
            )}
          >
            {path}
          </FileLink>
        </div>
        {moves.length > 0 && <MoveMenu entry={entry} ladder={ladder} />}
        {isOn !== null && (
          <Switch
            aria-label={`This file: ${path}`}
            title="Try it without this file"
            checked={isOn}
            disabled={!isOn && !isOffByItself}
            onChange={() => toggle(fileOff)}
          />
        )}
      </div>
      <div className="flex flex-col gap-2 px-2.5 pt-1 pb-2.5">
        {isOn === false ? (
          <p className="text-muted">{entry.text}</p>
        ) : (
          <Reason why={entry}>
            {!wins && <HelpLink page={`hosts/${ladder.hostId}/#locations`}>The rule</HelpLink>}
          </Reason>
        )}
        {rescue && (
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <Button size="sm" icon={CornerUpRight} onClick={() => tryEdit(rescue, ladder)}>
              Move it into place
            </Button>
            <Code>{rescue.to}</Code>
          </p>
        )}
        {belongsAt && !rescue && (
          <p className="text-muted">
            It belongs at <Code>{belongsAt}</Code>, where another file is in the way.
          </p>
        )}
        {rivalry && isOn && (
          <Button
            size="sm"
            icon={ArrowUpToLine}
            className="self-start"
            onClick={() => tryToWin(path, ladder)}
          >
            Make it win
          </Button>
        )}
        {rivalry && <RivalryDetails rivalry={rivalry} />}
        {otherReading && <OtherReading other={otherReading} />}
      </div>
    </article>
  );
}

function MoveMenu({ entry, ladder }: { entry: LadderEntry; ladder: Ladder }): ReactNode {
  const label = `Move ${entry.path}`;
  return (
    <Menu align="end" trigger={<IconButton icon={ArrowUpDown} size="sm" label={label} />}>
      <MenuLabel>Try it in another scope</MenuLabel>
      {entry.moves.map(({ locationId, label, step }) => (
        <MenuItem key={locationId} onSelect={() => tryEdit(step, ladder)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
