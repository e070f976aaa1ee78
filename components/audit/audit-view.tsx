'use client';

import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { Spinner } from '@/components/ui/spinner';
import { Tabs } from '@/components/ui/tabs';
import { useAuditChoice } from '@/components/workspace/audit-choice';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { PassedOver } from '@/components/workspace/passed-over';
import { useIsWide } from '@/components/workspace/use-is-wide';
import { ChangesPane } from './changes-pane';
import { CostPane } from './cost-pane';
import { PowersPane } from './powers-pane';
import { RunsPane } from './runs-pane';

export function AuditView(): ReactNode {
  const tab = useAuditChoice((choice) => choice.tab);
  const { data: audit, error } = useEngineQuery('audit');
  const isWide = useIsWide();
  const runCount = audit && audit.runs.length > 0 && <Badge tone="warn">{audit.runs.length}</Badge>;
  const tabs = [
    { value: 'powers', label: isWide ? 'What each can do' : 'Powers' },
    {
      value: 'runs',
      label: (
        <>
          {isWide ? 'What runs by itself' : 'Runs'} {runCount}
        </>
      ),
    },
    { value: 'cost', label: isWide ? 'What it costs' : 'Cost' },
    { value: 'changes', label: isWide ? 'What changed' : 'Changes' },
  ] as const;

  return (
    <Tabs
      label="Audit"
      tabs={tabs}
      value={tab}
      onChange={(chosen) => useAuditChoice.setState({ tab: chosen })}
      className="h-full"
    >
      {error && (
        <EmptyState icon={CircleAlert} title="The audit could not be made">
          {error.message}
        </EmptyState>
      )}
      {!audit && !error && <Spinner label="Auditing…" />}
      {audit && (
        <div className="mx-auto flex max-w-6xl flex-col gap-4 p-3 md:p-6">
          {tab === 'powers' && <PowersPane rows={audit.rows} />}
          {tab === 'runs' && <RunsPane runs={audit.runs} />}
          {tab === 'cost' && <CostPane audit={audit} />}
          {tab === 'changes' && <ChangesPane />}
          <PassedOver sentences={audit.caveats} className="text-xs leading-5" />
        </div>
      )}
    </Tabs>
  );
}
