import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useSteps } from '@/components/resolve/view-state';
import { Button } from '@/components/ui/button';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { choose, useChoice } from '@/components/workspace/sandbox-choice';
import type { SpawnRequest } from '@/lib/model/call';
import type { Ability, Probe } from '@/lib/sandbox/probe';
import type { Readings } from '@/lib/sandbox/readings';
import type { Roster } from '../engine-methods';

interface WidestCallProps {
  widest: NonNullable<Roster['widest']>;
  request: SpawnRequest;
  /** The probe of `request`. */
  shown: Readings<Probe>;
}

function outlineOf({ result, other }: Readings<Probe>, key: keyof Ability): string {
  return [result, other?.result ?? result]
    .flatMap(({ abilities }) => abilities.map((ability) => ability[key]))
    .join();
}

function differenceOf(widest: Readings<Probe> | undefined, shown: Readings<Probe>): string {
  if (!widest || outlineOf(widest, 'verdict') !== outlineOf(shown, 'verdict'))
    return 'may get more';
  const asksAlike = outlineOf(widest, 'needsApproval') === outlineOf(shown, 'needsApproval');
  return asksAlike ? 'can do no more' : 'needs your approval less often';
}

/** The usual call may hide what the agent gets from a more generous one, so that is probed too. */
export function WidestCall({ widest, request, shown }: WidestCallProps): ReactNode {
  const chosen = useChoice().request;
  const { data, isLoading } = useEngineQuery('probeAgent', useSteps(), {
    ...request,
    ...widest.request,
  });
  const keys = Object.keys(widest.request);
  const isWidest = keys.every((key) => request[key] === widest.request[key]);
  const usual = Object.fromEntries(Object.entries(chosen).filter(([key]) => !keys.includes(key)));
  return (
    <p className={clsx('flex flex-wrap items-center gap-2', isLoading && 'invisible')}>
      {isWidest
        ? `This is the most that it gets: ${widest.when}.`
        : `It ${differenceOf(data, shown)} when ${widest.when}.`}
      <Button
        size="sm"
        onClick={() => choose({ request: isWidest ? usual : { ...usual, ...widest.request } })}
      >
        {isWidest ? 'Probe the usual call' : 'Probe that call'}
      </Button>
    </p>
  );
}
