import { NETWORK_QUERY } from '@/lib/site';

/**
 * Starts the one worker that may connect to another origin. The bundler starts every worker from
 * the same script and hides its address, so the mark that the server looks for is added in passing.
 */
export function withNetwork(start: () => Worker): Worker {
  const PlainWorker = Worker;
  globalThis.Worker = class extends PlainWorker {
    constructor(script: string | URL, options?: WorkerOptions) {
      super(Object.assign(new URL(script, location.href), { search: NETWORK_QUERY }), options);
    }
  };
  try {
    return start();
  } finally {
    globalThis.Worker = PlainWorker;
  }
}
