import { useEffect, useEffectEvent, useState } from 'react';
import type { Files } from '@/lib/workspace/files';
import { workspaceStore } from '../store';
import { callEngine, useEngineHealth } from './client';
import { affectsEngine } from './connection';
import type { ArgumentsOf, MethodName, ResultOf } from './methods';

const TYPING_PAUSE_MS = 300;

export interface Query<Result> {
  /** The latest answer, which stays while a newer one is on its way. Undefined before the first. */
  data: Result | undefined;
  /** True when `data` is not an answer to the current arguments. */
  isLoading: boolean;
  error: Error | null;
  /** Whether `data` was worked out from the files as they are now. Ask before applying its changes. */
  isCurrent(): boolean;
}

interface Answer<Result> {
  question: string;
  files: Files;
  data?: Result;
  error?: Error;
}

function useQuery<Name extends MethodName>(
  name: Name,
  args: ArgumentsOf<Name>,
  waitsForPause: boolean,
): Query<ResultOf<Name>> {
  const retries = useEngineHealth((health) => health.retries);
  const question = JSON.stringify([name, args, retries]);
  const [answer, setAnswer] = useState<Answer<ResultOf<Name>>>();
  const call = useEffectEvent(() => callEngine(name, ...args));

  useEffect(() => {
    let isWanted = true;
    let isAsking = false;
    let isOutdated = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    // One question at a time: answers cannot overtake each other, and fast typing builds no queue.
    async function ask(): Promise<void> {
      isOutdated = true;
      if (isAsking) return;
      isAsking = true;
      while (isOutdated && isWanted) {
        isOutdated = false;
        const { files } = workspaceStore.getState();
        const outcome = await call().then(
          (data) => ({ data }),
          (error: Error) => ({ error }),
        );
        if (isWanted) setAnswer({ question, files, ...outcome });
      }
      isAsking = false;
    }

    const unsubscribe = workspaceStore.subscribe((page, previous) => {
      if (!affectsEngine(page, previous)) return;
      clearTimeout(timer);
      const isTyping = page.history !== previous.history && page.history.undo.at(-1)?.typedAt;
      if (waitsForPause && isTyping) timer = setTimeout(ask, TYPING_PAUSE_MS);
      else queueMicrotask(ask);
    });
    void ask();

    return () => {
      isWanted = false;
      clearTimeout(timer);
      unsubscribe();
    };
  }, [question, waitsForPause]);

  return {
    data: answer?.data,
    isLoading: answer?.question !== question,
    error: answer?.error ?? null,
    isCurrent: () =>
      answer?.question === question && answer.files === workspaceStore.getState().files,
  };
}

/** Asks again whenever the files, the host, its options or the arguments (as JSON) change. */
export function useEngineQuery<Name extends MethodName>(
  name: Name,
  ...args: ArgumentsOf<Name>
): Query<ResultOf<Name>> {
  return useQuery(name, args, false);
}

/** The same, for work that grows with the workspace: it waits for a pause in typing. */
export function useLazyEngineQuery<Name extends MethodName>(
  name: Name,
  ...args: ArgumentsOf<Name>
): Query<ResultOf<Name>> {
  return useQuery(name, args, true);
}
