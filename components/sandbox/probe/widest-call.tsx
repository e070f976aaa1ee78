import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useSteps } from '@/components/resolve/view-state';
import { Button } from '@/components/ui/button';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import type { SpawnRequest } from '@/lib/model/call';
import type { Probe } from '@/lib/sandbox/probe';
import type { Readings } from '@/lib/sandbox/readings';
import { choose, useChoice } from '../choice';
import type { Roster } from '../engine-methods';

interface WidestCallProps {
  widest: NonNullable<Roster['widest']>;
  request: SpawnRequest;
  /** The probe of `request`. */
  shown: Readings<Probe>;
}

/** What the sub-agent can do, under each reading. */
function verdictsOf({ result, other }: Readings<Probe>): string {
  const outlines = [result, other?.result ?? result].map(({ abilities }) =>
    abilities.map(({ verdict }) => verdict),
  );
  return JSON.stringify(outlines);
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
  const difference =
    data && verdictsOf(data) === verdictsOf(shown) ? 'can do no more' : 'may get more';
  return (
    <p className={clsx('flex flex-wrap items-center gap-2', isLoading && 'invisible')}>
      {isWidest
        ? `This is the most that it gets: ${widest.when}.`
        : `It ${difference} when ${widest.when}.`}
      <Button
        size="sm"
        onClick={() => choose({ request: isWidest ? usual : { ...usual, ...widest.request } })}
      >
        {isWidest ? 'Probe the usual call' : 'Probe that call'}
      </Button>
    </p>
  );
}
