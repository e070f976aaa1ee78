/** How we know that a host behaves as we say. */
export type Evidence = 'documented' | 'source' | 'ran' | 'assumed';

export const EVIDENCE_LABELS: Record<Evidence, string> = {
  documented: 'documented',
  source: 'read in the source',
  ran: 'confirmed by a run',
  assumed: 'assumed',
};

/** One rule of a host, as a sentence. Text in backticks is code. */
export interface Ruling {
  text: string;
  evidence: Evidence;
  /** The header key that decides the matter, so that a view can point at its line. */
  key?: string;
}

export function ruling(evidence: Evidence, text: string, key?: string): Ruling {
  return key === undefined ? { text, evidence } : { text, evidence, key };
}

const STRONGEST_FIRST: readonly Evidence[] = ['documented', 'ran', 'source', 'assumed'];

export function weakerOf(left: Evidence, right: Evidence): Evidence {
  return STRONGEST_FIRST.indexOf(left) > STRONGEST_FIRST.indexOf(right) ? left : right;
}
