import { wrap } from 'comlink';
import type { Matcher, matchingLines } from '@/lib/sandbox/matcher';

type Match = ReturnType<typeof wrap<typeof matchingLines>>;

let helper: Promise<{ worker: Worker; match: Match }> | undefined;

/** Waits for a first answer, so that downloading the worker does not count against a pattern. */
function startHelper(): NonNullable<typeof helper> {
  const worker = new Worker(new URL('./matcher.worker.ts', import.meta.url), { type: 'module' });
  const match = wrap<typeof matchingLines>(worker);
  return new Promise((resolve, reject) => {
    worker.addEventListener('error', () => {
      helper = undefined;
      reject(new Error('Part of the sandbox could not be downloaded.'));
    });
    void match({ pattern: /./, texts: [] }).then(() => resolve({ worker, match }));
  });
}

/** Matches in a further worker, which is the only thing that a browser can cut off. */
export const workerMatcher: Matcher = async (job, limitMs) => {
  helper ??= startHelper();
  const { worker, match } = await helper;
  const found = match(job);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overdue = new Promise<null>((resolve) => {
    timer = setTimeout(resolve, limitMs, null);
  });
  const result = await Promise.race([found, overdue]);
  clearTimeout(timer);
  if (result === null) {
    worker.terminate();
    helper = undefined;
  }
  return result;
};
