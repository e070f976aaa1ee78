'use client';

import { type ReactNode, useState } from 'react';
import { useSteps } from '@/components/resolve/view-state';
import { WhatIfBar } from '@/components/resolve/what-if-bar';
import { Tabs } from '@/components/ui/tabs';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { choose, useChoice } from '@/components/workspace/sandbox-choice';
import { useWorkspace } from '@/components/workspace/store';
import { LivePane } from './live/live-pane';
import { MockProjectMenu } from './mock-project-menu';
import { Pending } from './pending';
import { ProbePane } from './probe/probe-pane';
import { ScenarioPane } from './scenario/scenario-pane';

const DRIVERS = [
  { value: 'probe', label: 'Probe' },
  { value: 'scenario', label: 'Scenario' },
  { value: 'live', label: 'Live model' },
] as const;

type Driver = (typeof DRIVERS)[number]['value'];

export function SandboxView(): ReactNode {
  const choice = useChoice();
  const hostId = useWorkspace((page) => page.hostId);
  const loads = useWorkspace((page) => page.loads);
  // Not part of the choice, so that no link or draft can lead to it.
  const [isLive, setIsLive] = useState(false);
  const driver = isLive ? 'live' : choice.driver;

  function show(chosen: Driver): void {
    setIsLive(chosen === 'live');
    if (chosen !== 'live') choose({ driver: chosen });
  }

  return (
    <div className="flex h-full flex-col">
      <Tabs
        label="Driver"
        tabs={DRIVERS}
        value={driver}
        onChange={show}
        actions={<MockProjectMenu />}
        className="flex-1"
      >
        {/* The key drops the last host's or workspace's answers. */}
        <DriverPane key={`${hostId} ${loads}`} driver={driver} onSaved={() => setIsLive(false)} />
      </Tabs>
      <WhatIfBar />
    </div>
  );
}

function DriverPane({ driver, onSaved }: { driver: Driver; onSaved(): void }): ReactNode {
  const openPath = useWorkspace((page) => page.openPath);
  const { data: roster, error } = useEngineQuery('roster', useSteps(), openPath ?? '');
  const choice = useChoice();
  if (!roster) return <Pending label="Reading the sub-agents…" error={error} />;
  const request = { agent: roster.usual, ...choice.request };
  if (driver === 'probe') return <ProbePane roster={roster} request={request} />;
  if (driver === 'scenario') return <ScenarioPane roster={roster} request={request} />;
  return <LivePane roster={roster} request={request} onSaved={onSaved} />;
}
