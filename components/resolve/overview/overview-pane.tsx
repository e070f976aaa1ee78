import { clsx } from 'clsx';
import { OctagonX, SearchX } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { TONE_TEXT } from '@/components/ui/badge';
import { Callout } from '@/components/ui/callout';
import { EmptyState } from '@/components/ui/empty-state';
import { InlineText } from '@/components/ui/inline-text';
import { TextInput } from '@/components/ui/input';
import { STATUS_LOOKS } from '@/components/ui/status-badge';
import { Checkbox } from '@/components/ui/toggles';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import type { NameKey } from '@/lib/resolve/explain/contests';
import type { Grid, Row } from '@/lib/resolve/explain/overview';
import { Waiting } from '../parts';
import { useSteps } from '../view-state';
import { GridTable, heightOf } from './grid-table';
import { ASSUMED_LOOK } from './status-cell';

interface Filter {
  search: string;
  problemsOnly: boolean;
  emptyScopes: boolean;
}

function narrowed(grid: Grid, { search, problemsOnly, emptyScopes }: Filter): Grid {
  const wanted = search.trim().toLowerCase();
  const holds = (text: string): boolean => text.toLowerCase().includes(wanted);
  const isShown = ({ name, cells, hasProblem }: Row): boolean =>
    (hasProblem || !problemsOnly) && (holds(name) || cells.some(({ path }) => holds(path)));
  return {
    ...grid,
    columns: grid.columns.filter(({ isEmpty }) => emptyScopes || !isEmpty),
    rows: grid.rows.filter(isShown),
  };
}

interface OverviewPaneProps {
  /** The name whose ladder is shown. */
  current: NameKey | null | undefined;
  onPick?(): void;
}

export function OverviewPane({ current, onPick }: OverviewPaneProps): ReactNode {
  const { data: grids, error } = useEngineQuery('overview', useSteps());
  const [filter, setFilter] = useState({ search: '', problemsOnly: false, emptyScopes: false });
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const applied = useDeferredValue(filter);
  const shown = useMemo(
    () => grids?.map((grid) => narrowed(grid, applied)).filter(({ rows }) => rows.length > 0),
    [grids, applied],
  );
  const problems = grids?.flatMap(({ rows }) => rows.filter((row) => row.hasProblem)).length;

  return (
    <section aria-label="Overview" className="flex h-full flex-col">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b px-3 py-2">
        <TextInput
          type="search"
          aria-label="Search names and paths"
          placeholder="Search names and paths"
          className="flex-1 basis-44"
          value={filter.search}
          onChange={(event) => setFilter({ ...filter, search: event.target.value })}
        />
        <Checkbox
          checked={filter.problemsOnly}
          onChange={(problemsOnly) => setFilter({ ...filter, problemsOnly })}
        >
          Problems only <span className="text-xs text-faint tabular-nums">{problems}</span>
        </Checkbox>
        <Checkbox
          checked={filter.emptyScopes}
          onChange={(emptyScopes) => setFilter({ ...filter, emptyScopes })}
        >
          Empty scopes
        </Checkbox>
      </div>
      <StartFailure />
      <div ref={setScroller} className="relative min-h-0 flex-1 scroll-pt-12 overflow-auto">
        {!shown && <Waiting error={error} />}
        {shown?.length === 0 && <NothingShown {...applied} />}
        {shown?.map((grid, index) => (
          <GridTable
            key={grid.kind}
            grid={grid}
            scroller={scroller}
            top={shown.slice(0, index).reduce((sum, above) => sum + heightOf(above), 0)}
            current={current?.kind === grid.kind ? current.identity : null}
            onPick={onPick}
          />
        ))}
      </div>
      <Legend />
    </section>
  );
}

function StartFailure(): ReactNode {
  const { data: failure } = useEngineQuery('startFailure', useSteps());
  if (!failure) return null;
  return (
    <Callout role="alert" tone="danger" icon={OctagonX} className="m-3">
      <InlineText text={failure} />
    </Callout>
  );
}

function NothingShown({ search, problemsOnly }: Filter): ReactNode {
  if (search.trim() !== '') return <EmptyState icon={SearchX} title="No name or path matches" />;
  return <EmptyState icon={SearchX} title={problemsOnly ? 'No name has a problem' : 'No names'} />;
}

function Legend(): ReactNode {
  return (
    <p className="flex flex-wrap items-center gap-x-3 border-t px-3 py-1.5 text-xs leading-5 text-faint">
      {Object.values(STATUS_LOOKS).map(({ label, tone, icon: Icon }) => (
        <span key={label} className="flex items-center gap-1">
          <Icon className={clsx('size-3.5', TONE_TEXT[tone])} />
          {label}
        </span>
      ))}
      <span className="flex items-center gap-1.5">
        <span className={clsx('size-2.5', ASSUMED_LOOK)} />
        Assumed
      </span>
      <span className="ml-auto">Strongest on the left</span>
    </p>
  );
}
