import clsx from 'clsx';
import { Check, CircleHelp, CornerDownRight, Hand, Minus, Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { InlineText } from '@/components/ui/inline-text';
import { Reason } from '@/components/ui/reason';
import { StatusBadge } from '@/components/ui/status-badge';
import { useAuditChoice } from '@/components/workspace/audit-choice';
import { useWorkspace } from '@/components/workspace/store';
import type { AuditRow, Cell } from '@/lib/audit/audit';
import { notesOn } from '@/lib/audit/wording';
import { KIND_LABELS } from '@/lib/model/declaration';
import { isWeighty, type Level, POWERS, type Power } from '@/lib/model/power';
import { spelledOut } from '@/lib/util/wording';
import { textAt } from '@/lib/workspace/files';
import { ExactText, SpotLink, useHostNames } from './parts';

const HEADINGS: Record<Power, string> = {
  read: 'Read',
  search: 'Search',
  write: 'Write',
  shell: 'Commands',
  network: 'Network',
  spawn: 'Delegate',
};

const ICONS = { yes: Check, asks: Hand, unknown: CircleHelp, no: Minus };

/** On a phone the name takes a line of its own, above the six cells. */
const ROW_CLASS = 'max-md:grid max-md:grid-cols-6';

function lookOf(power: Power, level: Level): string {
  if (level === 'no') return 'text-faint';
  if (level === 'unknown') return 'bg-info-soft text-info';
  return level === 'yes' && isWeighty(power) ? 'bg-warn-soft font-medium text-warn' : 'text-ink';
}

export function PowersTable({ rows }: { rows: readonly AuditRow[] }): ReactNode {
  const hasSeveralHosts = rows.some(({ host }) => host !== rows[0]?.host);
  return (
    <table aria-label="Powers" className="w-full border-collapse text-left md:table-fixed">
      <thead className="sticky top-0 z-1 bg-canvas shadow-[inset_0_-1px_var(--color-line)]">
        <tr className={ROW_CLASS}>
          <th scope="col" className="py-2 text-xs font-medium text-muted max-md:sr-only">
            Sub-agent or skill
          </th>
          {POWERS.map((power) => (
            <th
              key={power}
              scope="col"
              className="py-2 text-center text-2xs font-medium text-muted md:w-[10%] md:text-xs"
            >
              {HEADINGS[power]}
            </th>
          ))}
        </tr>
      </thead>
      {rows.map((row) => (
        <PowersRow
          key={`${row.session} ${row.kind} ${row.path}`}
          row={row}
          showsHost={hasSeveralHosts}
        />
      ))}
    </table>
  );
}

function PowersRow({ row, showsHost }: { row: AuditRow; showsHost: boolean }): ReactNode {
  const [chosen, setChosen] = useState<Power | null>(null);
  return (
    <tbody className="border-b">
      <tr className={ROW_CLASS}>
        <th scope="row" className="col-span-6 py-1.5 pr-3 font-normal max-md:pb-0">
          <RowName row={row} showsHost={showsHost} />
        </th>
        {POWERS.map((power) => (
          <td key={power} className="p-0.5">
            <PowerCell
              name={row.name}
              power={power}
              cell={row.cells[power]}
              isChosen={power === chosen}
              onChoose={() => setChosen(power === chosen ? null : power)}
            />
          </td>
        ))}
      </tr>
      {chosen && (
        <tr className="max-md:grid">
          <td colSpan={POWERS.length + 1} className="pb-2">
            <Explanation power={chosen} cell={row.cells[chosen]} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

function RowName({ row, showsHost }: { row: AuditRow; showsHost: boolean }): ReactNode {
  const { name, kind, host, status, isMerged, path, filePath, isBuiltIn, autoruns } = row;
  const hostNames = useHostNames();
  const facts = [
    KIND_LABELS[kind],
    showsHost && hostNames([host]),
    row.isAsMainAgent && 'as the main agent',
  ];
  return (
    <>
      <span className="flex flex-wrap items-center gap-x-2">
        <span className="min-w-0 font-mono text-xs font-semibold wrap-anywhere">
          {spelledOut(name)}
        </span>
        <StatusBadge status={isMerged ? 'merged' : status} />
        {autoruns > 0 && (
          <button
            type="button"
            className="flex h-6 items-center"
            onClick={() => useAuditChoice.setState({ tab: 'runs' })}
          >
            <Badge tone="warn" icon={Zap}>
              Runs or approves by itself
            </Badge>
          </button>
        )}
      </span>
      <span className="flex flex-wrap items-baseline gap-x-2 text-xs text-muted">
        {facts.filter(Boolean).join(' · ')}
        {isBuiltIn ? <span>built in</span> : <SpotLink spot={{ path: filePath ?? path }} />}
      </span>
      {notesOn(row).map((note) => (
        <span key={note} className="block text-xs text-warn">
          <InlineText text={note} />
        </span>
      ))}
    </>
  );
}

interface PowerCellProps {
  name: string;
  power: Power;
  cell: Cell;
  isChosen: boolean;
  onChoose(): void;
}

function PowerCell({
  name,
  power,
  cell: { level, via },
  isChosen,
  onChoose,
}: PowerCellProps): ReactNode {
  const Icon = via ? CornerDownRight : ICONS[level];
  return (
    <button
      type="button"
      aria-label={`${name}, ${HEADINGS[power]}: ${level}${via ? `, via ${via}` : ''}`}
      aria-expanded={isChosen}
      className={clsx(
        'flex min-h-10 w-full flex-col items-center justify-center rounded-md text-xs hover:ring-1 hover:ring-line-strong aria-expanded:ring-2 aria-expanded:ring-accent',
        lookOf(power, level),
      )}
      onClick={onChoose}
    >
      <span className="flex items-center gap-x-1 max-md:flex-col">
        <Icon className="size-3.5" />
        {level}
      </span>
      {via && (
        <span className="max-w-full truncate px-1 text-2xs font-normal text-muted max-md:hidden">
          via {via}
        </span>
      )}
    </button>
  );
}

function Explanation({ power, cell }: { power: Power; cell: Cell }): ReactNode {
  const { level, reason, evidence, spot } = cell;
  const text = useWorkspace(({ files }) => (spot ? textAt(files, spot.path) : null));
  // The first line of a file says nothing; the rule is about what the file lacks.
  const quoted =
    spot && spot.range.start > 1 ? text?.slice(spot.range.start, spot.range.end) : null;
  return (
    <div role="status" className="flex flex-col items-start gap-1 rounded-lg bg-panel px-3 py-2">
      <p className="font-medium">
        {HEADINGS[power]}: {level}
      </p>
      <Reason why={{ text: reason, evidence }} />
      {quoted && <ExactText text={quoted} />}
      {spot && <SpotLink spot={spot} />}
    </div>
  );
}
