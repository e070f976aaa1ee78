// The only code that connects to another origin.

import { serveMethods } from '@/components/workspace/engine/serve-methods';
import { whatIfOf } from '@/lib/resolve/explain/what-if';
import type { Resolution } from '@/lib/resolve/resolve';
import { converse, type LiveOrder, type LiveRun } from '@/lib/sandbox/live/converse';
import type { WhatIfStep } from '@/lib/workspace/what-if-steps';
import { workerMatcher } from './matcher';

const PROGRESS_MS = 80;
const SIGN_OF_LIFE_MS = 1000;

let isDue = false;

function report(snapshot: () => LiveRun): void {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    postMessage({ progress: snapshot() });
  }, PROGRESS_MS);
}

globalThis.AI_SDK_LOG_WARNINGS = false;

// The page ends a worker that falls silent, and a model may think for minutes.
setInterval(() => postMessage('alive'), SIGN_OF_LIFE_MS);

serveMethods({
  converse: (base: Resolution, steps: WhatIfStep[], order: LiveOrder) =>
    converse(whatIfOf(base, steps).resolution, order, workerMatcher, report),
});
