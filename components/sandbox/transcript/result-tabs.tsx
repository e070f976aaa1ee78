import { type ReactNode, useMemo, useState } from 'react';
import { Tabs } from '@/components/ui/tabs';
import type { Readings } from '@/lib/sandbox/readings';
import { netChanges, type Transcript } from '@/lib/sandbox/result';
import { Changes } from './changes';
import { ContextPane } from './context-pane';
import { stepsInOrder } from './rows';
import { StepList } from './step-list';
import { Stepper } from './stepper';
import { Timeline } from './timeline';

interface ResultTabsProps {
  transcript: Transcript;
  other?: Readings<Transcript>['other'];
  /** A tab of the driver's own, shown first. */
  first?: { label: string; content: ReactNode };
}

type Tab = 'first' | 'steps' | 'context' | 'changes';

export function ResultTabs({ transcript, other = null, first }: ResultTabsProps): ReactNode {
  const { runs, conflicts } = transcript;
  const [tab, setTab] = useState<Tab>(first ? 'first' : 'steps');
  const steps = useMemo(() => stepsInOrder(runs), [runs]);
  // The `order` of the step being looked at; null at the end of the run.
  const [picked, pick] = useState<number | null>(null);
  const cursor = picked !== null && picked < steps.length ? picked : null;
  const changes = useMemo(
    () =>
      cursor === null
        ? transcript.changes
        : netChanges(steps.slice(0, cursor + 1).flatMap(({ step }) => step.changes)),
    [transcript, steps, cursor],
  );

  const tabs: { value: Tab; label: string }[] = [
    ...(first ? [{ value: 'first' as const, label: first.label }] : []),
    { value: 'steps', label: 'Transcript' },
    { value: 'context', label: 'Context' },
    { value: 'changes', label: `Changes (${changes.length})` },
  ];
  return (
    <Tabs label="Result" tabs={tabs} value={tab} onChange={setTab} className="flex-1">
      {tab === 'first' && first?.content}
      {tab === 'context' && <ContextPane runs={runs} />}
      {(tab === 'steps' || tab === 'changes') && (
        <div className="flex h-full flex-col">
          {runs.length > 1 && <Timeline runs={runs} cursor={cursor} onPick={pick} />}
          {steps.length > 0 && <Stepper count={steps.length} cursor={cursor} onPick={pick} />}
          {tab === 'steps' ? (
            <StepList transcript={transcript} other={other} cursor={cursor} onPick={pick} />
          ) : (
            <Changes runs={runs} changes={changes} conflicts={conflicts} />
          )}
        </div>
      )}
    </Tabs>
  );
}
