'use client';

import type { ReactNode } from 'react';
import { Group, Panel } from 'react-resizable-panels';
import { PaneDivider } from '@/components/ui/panes';
import { Tabs } from '@/components/ui/tabs';
import { showResolveTab } from '@/components/workspace/actions';
import { useWorkspace } from '@/components/workspace/store';
import { useIsWide } from '@/components/workspace/use-is-wide';
import type { ResolveTab } from '@/lib/workspace/simulation';
import { CallPane } from './call/call-pane';
import { LadderPane, useLadder } from './ladder/ladder-pane';
import { OpeningPane } from './opening/opening-pane';
import { OverviewPane } from './overview/overview-pane';
import { SituationPane } from './situation-pane';
import { WhatIfBar } from './what-if-bar';

const WIDE_TABS = [
  { value: 'ladder', label: 'Precedence' },
  { value: 'call', label: 'Look up a call' },
  { value: 'opening', label: 'What you and the model see' },
] as const;

const NARROW_TABS = [
  { value: 'names', label: 'Names' },
  { value: 'ladder', label: 'Ladder' },
  { value: 'call', label: 'Call' },
  { value: 'opening', label: 'Context' },
  { value: 'situation', label: 'Situation' },
] as const;

export function ResolveView(): ReactNode {
  const hostId = useWorkspace((page) => page.hostId);
  const tab = useWorkspace((page) => page.resolveTab ?? 'ladder');
  const Layout = useIsWide() ? WideLayout : NarrowLayout;
  // The key drops the last host's answers, which would otherwise show until the new ones come.
  return <Layout key={hostId} tab={tab} onTab={showResolveTab} />;
}

interface LayoutProps {
  tab: ResolveTab;
  onTab(tab: ResolveTab): void;
}

function WideLayout({ tab, onTab }: LayoutProps): ReactNode {
  const shown = tab === 'call' || tab === 'opening' ? tab : 'ladder';
  return (
    <Group>
      <Panel defaultSize={250} minSize={180} maxSize="40%" className="bg-panel">
        <SituationPane />
      </Panel>
      <PaneDivider label="Resize the situation" />
      <Panel className="flex flex-col">
        <Tabs label="Resolve" tabs={WIDE_TABS} value={shown} onChange={onTab} className="flex-1">
          {shown === 'ladder' && <Precedence />}
          {shown === 'call' && <CallPane />}
          {shown === 'opening' && <OpeningPane />}
        </Tabs>
        <WhatIfBar />
      </Panel>
    </Group>
  );
}

function Precedence(): ReactNode {
  const ladder = useLadder();
  return (
    <Group>
      <Panel defaultSize="48%" minSize={220}>
        <OverviewPane current={ladder.data} />
      </Panel>
      <PaneDivider label="Resize the overview" />
      <Panel minSize={280}>
        <LadderPane query={ladder} />
      </Panel>
    </Group>
  );
}

function NarrowLayout({ tab, onTab }: LayoutProps): ReactNode {
  const ladder = useLadder();
  return (
    <div className="flex h-full flex-col">
      <Tabs label="Resolve" tabs={NARROW_TABS} value={tab} onChange={onTab} className="flex-1">
        {tab === 'names' && <OverviewPane current={ladder.data} onPick={() => onTab('ladder')} />}
        {tab === 'ladder' && <LadderPane query={ladder} />}
        {tab === 'call' && <CallPane />}
        {tab === 'opening' && <OpeningPane />}
        {tab === 'situation' && <SituationPane />}
      </Tabs>
      <WhatIfBar />
    </div>
  );
}
