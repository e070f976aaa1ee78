import type { LiveRun } from '@/lib/sandbox/live/converse';
import type { Run, Step, Transcript } from '@/lib/sandbox/result';

export interface PlacedStep {
  step: Step;
  run: number;
  /** Its place in its own run. */
  index: number;
}

/** One row of a transcript. */
export type TranscriptRow =
  | ({ type: 'step' } & PlacedStep)
  | { type: 'start'; run: number }
  | { type: 'speech'; text: string };

export function stepsInOrder(runs: readonly Run[]): PlacedStep[] {
  return runs
    .flatMap(({ steps }, run) => steps.map((step, index) => ({ step, run, index })))
    .sort((left, right) => left.step.order - right.step.order);
}

/** Starts, steps and anything that a model said, in the order in which they happened. */
export function entriesOf({ runs, speech = [] }: Transcript & Partial<LiveRun>): TranscriptRow[] {
  const timed: [round: number, TranscriptRow][] = [
    ...runs.map(({ firstRound }, run): [number, TranscriptRow] => [
      firstRound,
      { type: 'start', run },
    ]),
    // A live run takes one step a round.
    ...speech
      .filter(({ text }) => text.trim())
      .map(({ before, text }): [number, TranscriptRow] => [before, { type: 'speech', text }]),
    ...stepsInOrder(runs).map((placed): [number, TranscriptRow] => [
      placed.step.round,
      { type: 'step', ...placed },
    ]),
  ];
  return timed.sort(([left], [right]) => left - right).map(([, entry]) => entry);
}

/** Runs are counted from 0, as `after` counts them. */
export function nameOfRun(runs: readonly Run[], index: number): string {
  const label = runs[index]?.label ?? '';
  return runs.length > 1 ? `Run ${index}: ${label}` : label;
}
