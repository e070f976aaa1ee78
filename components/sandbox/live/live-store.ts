// The key and the endpoint live here and nowhere else: not in the workspace, which drafts, links
// and exports are made from.
import { create } from 'zustand';
import { type Connection, connect } from '@/components/workspace/engine/connection';
import { withNetwork } from '@/components/workspace/network-worker';
import { simulationOf, workspaceStore } from '@/components/workspace/store';
import type { LiveOrder, LiveRun } from '@/lib/sandbox/live/converse';
import { type Endpoint, PROVIDERS } from '@/lib/sandbox/live/providers';

const STOPPED = 'You stopped it.';

export interface LiveSettings extends Omit<Endpoint, 'api'> {
  provider: string;
  plays: 'sub-agent' | 'main';
  task: string;
  mostTurns: string;
}

interface LiveState {
  /** What was asked, without its endpoint; null before the first run. */
  order: Omit<LiveOrder, 'endpoint'> | null;
  model: string;
  startedAt: number;
  run: LiveRun | null;
  end: LiveRun['end'];
}

export const useLiveSettings = create<LiveSettings>(() => ({
  provider: PROVIDERS[0].name,
  baseUrl: PROVIDERS[0].baseUrl,
  key: '',
  model: '',
  plays: 'sub-agent',
  task: '',
  mostTurns: '12',
}));

export const useLive = create<LiveState>(() => ({
  order: null,
  model: '',
  startedAt: 0,
  run: null,
  end: null,
}));

let connection: Connection | undefined;

export function stopLive(): void {
  connection?.stop(STOPPED);
}

// A run belongs to the workspace and the host that it was started on.
workspaceStore.subscribe((page, previous) => {
  if (page.loads === previous.loads && page.hostId === previous.hostId) return;
  stopLive();
  useLive.setState({ order: null, run: null });
});

export async function startLive({ endpoint, ...order }: LiveOrder): Promise<void> {
  const worker = withNetwork(
    () => new Worker(new URL('../workers/live.worker.ts', import.meta.url), { type: 'module' }),
  );
  const { steps } = simulationOf(workspaceStore.getState());
  const own = connect(worker);
  connection = own;
  useLive.setState({ order, model: endpoint.model, startedAt: Date.now(), run: null, end: null });
  worker.addEventListener('message', ({ data }) => {
    if (data.progress && !own.isStopped) useLive.setState({ run: data.progress });
  });
  try {
    const run = (await own.call('converse', [steps, { endpoint, ...order }])) as LiveRun;
    useLive.setState({ run, end: run.end });
  } catch (error) {
    const { message } = error as Error;
    useLive.setState({ end: { kind: message === STOPPED ? 'halted' : 'failed', message } });
  }
  own.stop(STOPPED);
}
