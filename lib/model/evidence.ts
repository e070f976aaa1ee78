import type { Range } from '../formats/field';

/** How we know that a host behaves as we say. `ran`: its released program was seen to do it. */
export type Evidence = 'documented' | 'source' | 'ran' | 'assumed';

export const EVIDENCE_LABELS: Record<Evidence, string> = {
  documented: 'documented',
  source: 'read in the source',
  ran: 'confirmed by a run',
  assumed: 'assumed',
};

/** The place in a file that a value comes from. */
export interface Origin {
  path: string;
  range: Range;
}

export interface Sourced<Value> {
  value: Value;
  origin: Origin;
}

/** One rule of a host, as a sentence. Text in backticks is code. */
export interface Ruling {
  text: string;
  evidence: Evidence;
  /** The header key that decides the matter, so that a view can point at its line. */
  key?: string;
  /** The place that decides it, where that is in another file. */
  origin?: Origin;
}

export function ruling(evidence: Evidence, text: string, key?: string): Ruling {
  return key === undefined ? { text, evidence } : { text, evidence, key };
}

const STRONGEST_FIRST: readonly Evidence[] = ['ran', 'documented', 'source', 'assumed'];

export function weakerOf(left: Evidence, right: Evidence): Evidence {
  return STRONGEST_FIRST.indexOf(left) > STRONGEST_FIRST.indexOf(right) ? left : right;
}
