import type { ReadingId } from '../../model/call';
import { describePowers, powersOf } from '../powers';
import { type Resolution, underOtherReading } from '../resolve';
import { type Spawn, spawn } from '../spawn';

export interface CallTrace extends Spawn {
  reading: ReadingId | null;
  /** "can read and search, cannot write"; null when the call is refused. */
  powers: string | null;
}

function traceUnder(resolution: Resolution, request: unknown): CallTrace {
  const { host, options } = resolution.situation;
  const result = spawn(resolution, request);
  const powers = result.grant && describePowers(powersOf(host, result.grant));
  return { ...result, reading: options.reading ?? null, powers };
}

function essentials({ ok, path, model, tools }: Spawn): string {
  return JSON.stringify([ok, path, model, tools]);
}

/** The call under the reading in force, and under the other one where it ends differently. */
export function traceCall(resolution: Resolution, request: unknown): [CallTrace, CallTrace | null] {
  const trace = traceUnder(resolution, request);
  const other = underOtherReading(resolution);
  const otherTrace = other && traceUnder(other, request);
  return [trace, otherTrace && essentials(otherTrace) !== essentials(trace) ? otherTrace : null];
}
