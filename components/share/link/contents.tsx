import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/toggles';
import { useView } from '@/components/workspace/navigation';
import { hostOf, simulationOf, useWorkspace } from '@/components/workspace/store';
import { VIEWS } from '@/components/workspace/views';
import type { Item, Prepared } from '@/lib/share/link/prepared';
import { namesOmitted } from '@/lib/share/link/prepared';
import { counted, formatNumber } from '@/lib/util/wording';
import { formatBytes } from '@/lib/workspace/limits';

const ROW_HEIGHT = 28;

interface ContentsProps {
  prepared: Prepared;
  /** By path: the ticks that the user has changed. They show at once, ahead of the new link. */
  choices: ReadonlyMap<string, boolean>;
  onChoose(choices: [path: string, isIncluded: boolean][]): void;
}

export function Contents({ prepared, choices, onChoose }: ContentsProps): ReactNode {
  const page = useWorkspace((whole) => whole);
  const view = useView();
  const items = prepared.items.map((item) => ({
    ...item,
    isIncluded: choices.get(item.path) ?? item.isIncluded,
  }));
  const included = items.filter(({ isIncluded }) => isIncluded).length;
  const withheld = items.filter(({ isPrivate, isIncluded }) => isPrivate && !isIncluded).length;
  const hasOptions = Object.values(page.options).some((set) => Object.keys(set).length > 0);
  const simulation = simulationOf(page);
  const whatIf = namesOmitted(simulation, items)
    ? 'No what-if: it names a file that stays out'
    : 'What-if';
  const parts = [
    included < items.length
      ? `${formatNumber(included)} of ${counted(items.length, 'file')}`
      : counted(included, 'file'),
    hostOf(page).name,
    `${VIEWS.find(({ id }) => id === view)?.label} view`,
    ...(hasOptions ? ['Options'] : []),
    ...(simulation.steps.length === 0 ? [] : [whatIf]),
    ...(page.scenario === null ? [] : ['Sandbox call and scenario']),
    ...prepared.mockTitles.map((title) => `Mock project: ${title}`),
  ];

  return (
    <section className="flex flex-col gap-1.5">
      <div className="flex items-center">
        <h3 className="flex-1 text-xs font-medium text-muted">What goes in</h3>
        {items.length > 2 && <BulkChoice items={items} onChoose={onChoose} />}
      </div>
      <div className="flex flex-wrap gap-1">
        {parts.map((part) => (
          <Badge key={part}>{part}</Badge>
        ))}
      </div>
      {items.length > 0 && <FileList items={items} onChoose={onChoose} />}
      {withheld > 0 && (
        <p className="text-xs text-muted">
          Left out until ticked: {counted(withheld, 'file')} from your disk, other than the
          project's definitions.
        </p>
      )}
    </section>
  );
}

type ListProps = Pick<ContentsProps, 'onChoose'> & { items: readonly Item[] };

function BulkChoice({ items, onChoose }: ListProps): ReactNode {
  const openPath = useWorkspace((page) => page.openPath);
  function choose(includes: (item: Item) => boolean): void {
    onChoose(items.map((item) => [item.path, includes(item)]));
  }
  return (
    <>
      <Button size="sm" variant="ghost" onClick={() => choose(({ path }) => path === openPath)}>
        Only the open file
      </Button>
      <Button size="sm" variant="ghost" onClick={() => choose(() => true)}>
        All
      </Button>
    </>
  );
}

function FileList({ items, onChoose }: ListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 20,
  });
  return (
    <div ref={scroller} className="max-h-52 overflow-y-auto rounded-lg border">
      <ul aria-label="Files" className="relative" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const { path, size, isIncluded, isPrivate } = items[index] as Item;
          return (
            <li key={path} className="absolute inset-x-0" style={{ top: start }}>
              <Checkbox
                aria-label={path}
                className="flex! h-7 px-2.5 hover:bg-hover"
                checked={isIncluded}
                onChange={(checked) => onChoose([[path, checked]])}
              >
                <span title={path} className="min-w-0 flex-1 truncate font-mono text-xs">
                  {path}
                </span>
                {isPrivate && <Badge tone="warn">From disk</Badge>}
                <span className="text-xs text-faint tabular-nums">{formatBytes(size)}</span>
              </Checkbox>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
