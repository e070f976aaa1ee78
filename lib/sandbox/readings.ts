import type { ReadingId } from '../model/call';
import { type Resolution, underOtherReading } from '../resolve/resolve';
import type { Transcript } from './result';

/** A result, and the host's other reading where that comes out differently. */
export interface Readings<Result> {
  result: Result;
  reading: ReadingId | null;
  other: { result: Result; reading: ReadingId } | null;
}

function essentials({ runs, changes }: Transcript): string {
  const outlines = runs.map(({ ok, path, model, tools, steps }) => [
    [ok, path, model, tools],
    steps.map(({ outcome }) => outcome),
  ]);
  return JSON.stringify([outlines, changes]);
}

export async function underBothReadings<Result extends Transcript>(
  resolution: Resolution,
  drive: (resolution: Resolution) => Promise<Result>,
): Promise<Readings<Result>> {
  const result = await drive(resolution);
  const alone = { result, reading: resolution.situation.options.reading ?? null, other: null };
  const second = underOtherReading(resolution);
  const reading = second?.situation.options.reading;
  if (!second || !reading) return alone;
  const other = await drive(second);
  return essentials(other) === essentials(result)
    ? alone
    : { ...alone, other: { result: other, reading } };
}
