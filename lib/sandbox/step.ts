import { HOME_ROOT, isWithin, PROJECT_ROOT, workspacePath } from '../model/runtime/places';
import type { Agent } from './agent';
import { cite } from './citation';
import { describeEntry } from './disk/describe';
import { type GateResult, isUnknownTool } from './gate';
import { SANDBOX_LIMITS } from './limits';
import type { Change, Step, ToolCall } from './result';

/** The files that were written since the last call, even those that came out the same. */
export function takeWrites({ disk, runtime }: Agent): Change[] {
  const lasts = (path: string): boolean =>
    isWithin(PROJECT_ROOT, path) || (!runtime.pathLimits.isHosted && isWithin(HOME_ROOT, path));
  return [...disk.takeJournal()]
    .filter(([path]) => lasts(path))
    .map(([path, entry]) => ({
      path: workspacePath(path),
      before: describeEntry(entry),
      after: describeEntry(disk.at(path)),
    }))
    .filter(({ before, after }) => before !== null || after !== null);
}

function shortened(output: string, { runtime: { resultLimit } }: Agent): string {
  const most = resultLimit ?? SANDBOX_LIMITS.outputCharacters;
  if (output.length <= most) return output;
  const by = resultLimit ? 'the host' : 'the sandbox';
  return `${output.slice(0, most)}\n[truncated by ${by} at ${most} characters]`;
}

/** The record of one call that the gate has decided. */
export function stepOf(
  agent: Agent,
  { tool, args, expect }: ToolCall,
  { halt, output, isSupplied, decided }: GateResult,
  writes: readonly Change[],
): Omit<Step, 'turn' | 'order' | 'round'> {
  const { basis } = agent.grant.policy;
  const outcome = halt?.outcome ?? 'done';
  const asks = decided?.decision === 'ask' && outcome !== 'denied';
  const grounds = decided?.ruling ?? basis;
  // A call that a line of a file let through cites that line, however it ends.
  const isTelling = asks || grounds.origin !== undefined;
  const rule = halt ? (halt.ruling ?? (isTelling ? grounds : null)) : grounds;
  const opening = halt?.message ?? (asks ? 'Runs once you approve.' : 'Allowed.');
  const supplied = isSupplied && 'The scenario supplied this result.';
  const why = (!halt || (!halt.ruling && isTelling)) && grounds.text;
  return {
    tool,
    args,
    outcome,
    reason: [opening, why, supplied].filter(Boolean).join(' '),
    evidence: rule?.evidence ?? null,
    citation: cite(agent, rule),
    output: shortened(output, agent),
    isSupplied,
    isUnknownTool: isUnknownTool(agent, tool),
    asks,
    grounds: decided?.ruling ?? null,
    expect: expect ?? null,
    changes: agent.briefing.isIsolated
      ? []
      : writes.filter(({ before, after }) => before !== after),
  };
}
