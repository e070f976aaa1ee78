import { create } from 'zustand';
import { workspaceStore } from '../store';
import { type Connection, connect, EngineStopped } from './connection';
import type { ArgumentsOf, MethodName, ResultOf } from './methods';

/** `failure` is set once a restart has not helped. Every query runs again when `retries` rises. */
export const useEngineHealth = create(() => ({ failure: null as string | null, retries: 0 }));

let startWorker: () => Worker;
let connection: Connection | undefined;

/** The worker holds every view's methods, so the shell above the views provides it. */
export function provideEngine(start: () => Worker): void {
  startWorker = start;
}

function liveConnection(): Connection {
  if (!connection || connection.isStopped) connection = connect(startWorker());
  return connection;
}

/** Asks the worker once, about the workspace as it is now. A dead worker is replaced on the way. */
export async function callEngine<Name extends MethodName>(
  name: Name,
  ...args: ArgumentsOf<Name>
): Promise<ResultOf<Name>> {
  for (let attempt = 1; ; attempt++) {
    try {
      const result = await liveConnection().call(name, args);
      if (useEngineHealth.getState().failure) useEngineHealth.setState({ failure: null });
      return result as ResultOf<Name>;
    } catch (error) {
      if (!(error instanceof EngineStopped)) throw error;
      if (attempt === 1) continue;
      useEngineHealth.setState({ failure: error.message });
      throw error;
    }
  }
}

export function retryEngine(): void {
  // A worker that failed to download part of itself would not ask for it again.
  connection?.stop('The engine was restarted.');
  useEngineHealth.setState(({ retries }) => ({ failure: null, retries: retries + 1 }));
}

/** Asks again until the files stood still meanwhile, so that the answer's changes overwrite nothing. */
export async function callEngineForChanges<Name extends MethodName>(
  name: Name,
  ...args: ArgumentsOf<Name>
): Promise<ResultOf<Name>> {
  const { files } = workspaceStore.getState();
  const result = await callEngine(name, ...args);
  return workspaceStore.getState().files === files ? result : callEngineForChanges(name, ...args);
}
