import type { WhatIfStep } from './what-if-steps';

export const RESOLVE_TABS = ['names', 'ladder', 'call', 'opening', 'situation'] as const;

export type ResolveTab = (typeof RESOLVE_TABS)[number];

/** What the user has set up in the simulator. It holds for one host. */
export interface Simulation {
  /** The what-if. It changes no file until it is kept. */
  steps: readonly WhatIfStep[];
  /** The keys of the call that the user has set. */
  call: Record<string, unknown>;
}

export const NO_SIMULATION: Simulation = { steps: [], call: {} };
