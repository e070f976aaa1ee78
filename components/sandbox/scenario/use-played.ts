import { useEffect, useRef, useState } from 'react';
import { useSteps } from '@/components/resolve/view-state';
import { type Connection, connect } from '@/components/workspace/engine/connection';
import { optionsOf, useWorkspace } from '@/components/workspace/store';
import type { Played } from '../workers/scenario.worker';

const TYPING_PAUSE_MS = 250;

export interface Playing {
  /** The last result, which stays while a newer one is on its way, and the text that it is for. */
  played: (Played & { yaml: string }) | null;
  isRunning: boolean;
  /** Why the last attempt came to nothing. */
  failure: string | null;
  stop(): void;
  runAgain(): void;
}

function startWorker(): Connection {
  return connect(
    new Worker(new URL('../workers/scenario.worker.ts', import.meta.url), { type: 'module' }),
  );
}

/** Plays the scenario whenever it or the workspace changes. A run that is overtaken is ended. */
export function usePlayed(yaml: string): Playing {
  const files = useWorkspace((page) => page.files);
  const options = useWorkspace(optionsOf);
  const steps = useSteps();
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<Omit<Playing, 'stop' | 'runAgain'>>({
    played: null,
    isRunning: true,
    failure: null,
  });
  const connection = useRef<Connection>(null);

  useEffect(() => () => connection.current?.stop('The sandbox was closed.'), []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the worker has its own copy of the files and options
  useEffect(() => {
    let isWanted = true;
    let isPlaying = false;
    async function play(): Promise<void> {
      if (!connection.current || connection.current.isStopped) connection.current = startWorker();
      setState((last) => ({ ...last, isRunning: true, failure: null }));
      isPlaying = true;
      const outcome = await connection.current.call('play', [steps, yaml]).then(
        (played) => ({ played: { ...(played as Played), yaml }, failure: null }),
        (error: Error) => ({ played: null, failure: error.message }),
      );
      isPlaying = false;
      if (!isWanted) return;
      // A worker that failed to download part of itself would not try again.
      if (outcome.failure) connection.current.stop(outcome.failure);
      setState({ ...outcome, isRunning: false });
    }
    const timer = setTimeout(play, connection.current ? TYPING_PAUSE_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      if (isPlaying) connection.current?.stop('A newer run took its place.');
    };
  }, [yaml, steps, files, options, attempt]);

  return {
    ...state,
    stop: () => connection.current?.stop('You stopped it.'),
    runAgain: () => setAttempt(attempt + 1),
  };
}
