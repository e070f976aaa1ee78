import { serveMethods } from '@/components/workspace/engine/serve-methods';
import { whatIfOf } from '@/lib/resolve/explain/what-if';
import type { Resolution } from '@/lib/resolve/resolve';
import { type Readings, underBothReadings } from '@/lib/sandbox/readings';
import type { Transcript } from '@/lib/sandbox/result';
import { loadScenario, type Problem } from '@/lib/sandbox/scenario/load';
import { playScenario } from '@/lib/sandbox/scenario/play';
import type { WhatIfStep } from '@/lib/workspace/what-if-steps';
import { workerMatcher } from './matcher';

export interface Played {
  problems: Problem[];
  /** Null when the scenario has problems. */
  readings: Readings<Transcript> | null;
}

const SIGN_OF_LIFE_MS = 1000;
let lastSign = 0;

/** The page ends a worker that falls silent, and a long scenario leaves no time for a timer. */
function showLife(): void {
  if (performance.now() - lastSign < SIGN_OF_LIFE_MS) return;
  lastSign = performance.now();
  postMessage('alive');
}

async function play(base: Resolution, steps: WhatIfStep[], yaml: string): Promise<Played> {
  const { resolution } = whatIfOf(base, steps);
  const { scenario, problems } = loadScenario(yaml, resolution.situation.host);
  if (!scenario) return { problems, readings: null };
  const readings = await underBothReadings(resolution, (reading) =>
    playScenario(reading, scenario, workerMatcher, showLife),
  );
  return { problems, readings };
}

serveMethods({ play });
