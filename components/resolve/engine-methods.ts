// Each answers for the workspace as it would be after the what-if's steps.

import { type CallTrace, traceCall } from '@/lib/resolve/explain/call-trace';
import { type Effects, effectsOf } from '@/lib/resolve/explain/effects';
import { type Inventory, inventoryOf } from '@/lib/resolve/explain/inventory';
import { type Focus, type Ladder, ladderInFocus } from '@/lib/resolve/explain/ladder';
import { type Openings, openingsOf } from '@/lib/resolve/explain/opening';
import { type Grid, overviewOf } from '@/lib/resolve/explain/overview';
import { whatIfOf } from '@/lib/resolve/explain/what-if';
import type { Resolution } from '@/lib/resolve/resolve';
import { prepareToCall } from '@/lib/resolve/spawn';
import type { FileChange } from '@/lib/workspace/files';
import type { WhatIfStep } from '@/lib/workspace/what-if-steps';

export { promotionOf as promotion } from '@/lib/resolve/explain/promotion';

type Steps = readonly WhatIfStep[];

export function overview(resolution: Resolution, steps: Steps): Grid[] {
  return overviewOf(whatIfOf(resolution, steps));
}

/** Why the host does not start; null when it does. */
export function startFailure(resolution: Resolution, steps: Steps): string | null {
  const { failure, situation } = whatIfOf(resolution, steps).resolution;
  return failure && `${situation.host.name} does not start, so none of these runs. ${failure.text}`;
}

export function ladder(resolution: Resolution, steps: Steps, focus: Focus): Ladder | null {
  return ladderInFocus(whatIfOf(resolution, steps), focus);
}

export function whatIfEffects(resolution: Resolution, steps: Steps): Effects {
  return effectsOf(resolution, whatIfOf(resolution, steps));
}

export function whatIfChanges(resolution: Resolution, steps: Steps): FileChange[] {
  return whatIfOf(resolution, steps).changes;
}

export function inventory(resolution: Resolution, steps: Steps): Inventory {
  return inventoryOf(whatIfOf(resolution, steps).resolution);
}

export async function callTrace(
  resolution: Resolution,
  steps: Steps,
  request: unknown,
): Promise<[CallTrace, CallTrace | null]> {
  await prepareToCall(Object(request));
  return traceCall(whatIfOf(resolution, steps).resolution, request);
}

export function openings(resolution: Resolution, steps: Steps): Openings {
  return openingsOf(whatIfOf(resolution, steps).resolution);
}
