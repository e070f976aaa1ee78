import { wrap } from 'comlink';
import type { FileContent } from '@/lib/workspace/files';
import { optionsOf, type PageState, workspaceStore } from '../store';
import type { Engine } from './serve-methods';

/** Few enough that copying them to the worker never holds up the page. */
const FILES_PER_MESSAGE = 400;
const PATIENCE_MS = 10_000;
const PATIENCE_PER_FILE_MS = 5;

export class EngineStopped extends Error {}

export interface Connection {
  readonly isStopped: boolean;
  call(name: string, args: unknown[]): Promise<unknown>;
  /** Ends the worker at once. Each call that is waiting fails with this reason. */
  stop(reason: string): void;
}

export function affectsEngine(page: PageState, previous: PageState): boolean {
  return (
    page.files !== previous.files ||
    page.hostId !== previous.hostId ||
    page.options !== previous.options
  );
}

/** Keeps a worker's copy of the workspace current, until it crashes or falls silent. */
export function connect(worker: Worker): Connection {
  const engine = wrap<Engine>(worker);
  const unsent = new Map<string, FileContent | null>(workspaceStore.getState().files);
  const waiting = new Set<(error: Error) => void>();
  let isBehind = true;
  let isStopped = false;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  const unsubscribe = workspaceStore.subscribe((page, previous) => {
    isBehind ||= affectsEngine(page, previous);
    if (page.files === previous.files) return;
    for (const { path, content } of page.lastChanges) unsent.set(path, content);
  });

  function stop(reason: string): void {
    isStopped = true;
    worker.terminate();
    unsubscribe();
    for (const reject of waiting) reject(new EngineStopped(reason));
  }

  function restartWatchdog(): void {
    clearTimeout(watchdog);
    if (waiting.size === 0) return;
    const patience = PATIENCE_MS + PATIENCE_PER_FILE_MS * workspaceStore.getState().files.size;
    watchdog = setTimeout(() => stop('The engine stopped answering.'), patience);
  }

  function sendUpdate(): Promise<void> {
    const changes = [];
    for (const [path, content] of unsent) {
      if (changes.push({ path, content }) === FILES_PER_MESSAGE) break;
    }
    for (const { path } of changes) unsent.delete(path);
    isBehind = unsent.size > 0;
    const page = workspaceStore.getState();
    return engine.update({ hostId: page.hostId, options: optionsOf(page), changes });
  }

  async function catchUpAndCall(name: string, args: unknown[]): Promise<unknown> {
    while (unsent.size > FILES_PER_MESSAGE) await sendUpdate();
    // Messages arrive in order, so the call need not wait for the last update's answer.
    if (isBehind) void sendUpdate();
    return engine.call(name, args);
  }

  worker.addEventListener('message', restartWatchdog);
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    stop('The engine could not be downloaded, or it crashed.');
  });

  return {
    get isStopped() {
      return isStopped;
    },
    stop,
    call: (name, args) =>
      new Promise((resolve, reject) => {
        waiting.add(reject);
        if (waiting.size === 1) restartWatchdog();
        catchUpAndCall(name, args)
          .then(resolve, reject)
          .finally(() => {
            waiting.delete(reject);
            restartWatchdog();
          });
      }),
  };
}
