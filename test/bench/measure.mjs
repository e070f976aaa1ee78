import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const at = (path) => fileURLToPath(new URL(path, import.meta.url));
export const CLI = at('../../dist/rolecall.js');
export const RUNS = Number(process.env.BENCH_RUNS ?? 7);

export function percentile(samples, share) {
  return samples.toSorted((left, right) => left - right)[Math.ceil(samples.length * share) - 1];
}

export const median = (samples) => percentile(samples, 0.5);

/** Takes turns between the contestants, so that a busy moment costs them all alike. */
export async function medians(contestants, runs = RUNS) {
  const samples = Object.fromEntries(Object.keys(contestants).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, measure] of Object.entries(contestants)) samples[name].push(await measure());
  }
  return Object.fromEntries(Object.entries(samples).map(([name, taken]) => [name, median(taken)]));
}

export function runNode(args, options = {}) {
  const result = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: 1e9,
    ...options,
  });
  // Status 1 means that it found something.
  if (result.status !== 0 && result.status !== 1)
    throw new Error(`${args.join(' ')}\n${result.stderr}`);
  return result;
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Milliseconds for a whole process, start-up included. */
export function timeNode(args, options) {
  return timed(() => runNode(args, options));
}
