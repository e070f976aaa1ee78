import type { Ruling } from '../model/evidence';
import { decide, type Use } from '../model/policy';
import { PROJECT_ROOT } from '../model/runtime';
import {
  absolutePath,
  HOME_ROOT,
  isWithin,
  pathFrom,
  workspacePath,
} from '../model/runtime/places';
import type { Agent } from './agent';
import { cite } from './citation';
import { describeEntry } from './disk/describe';
import { effectOf, type GateResult } from './gate';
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

function approvalFor(agent: Agent, tool: string, writes: readonly Change[]): Ruling | null {
  const uses: Use[] = [
    { tool, effect: effectOf(agent, tool) },
    ...writes.map(
      ({ path }): Use => ({
        tool,
        effect: 'write',
        path: pathFrom(agent.disk.cwd, absolutePath(path)),
      }),
    ),
  ];
  const decided = uses.map((use) => decide(agent.grant.policy, use));
  return decided.find(({ decision }) => decision === 'ask')?.ruling ?? null;
}

/** The record of one call that the gate has decided. */
export function stepOf(
  agent: Agent,
  { tool, args, expect }: ToolCall,
  { halt, output, isSupplied }: GateResult,
  writes: readonly Change[],
): Omit<Step, 'order' | 'round'> {
  const { basis } = agent.grant.policy;
  const outcome = halt?.outcome ?? 'done';
  const rule = halt ? halt.ruling : basis;
  const allowed = isSupplied
    ? 'Allowed. The scenario supplied this result.'
    : `Allowed. ${basis.text}`;
  return {
    tool,
    args,
    outcome,
    reason: halt?.message ?? allowed,
    evidence: rule?.evidence ?? null,
    citation: cite(agent, rule),
    output: shortened(output, agent),
    isSupplied,
    approval: outcome === 'denied' ? null : approvalFor(agent, tool, writes),
    expect: expect ?? null,
    changes: agent.briefing.isIsolated
      ? []
      : writes.filter(({ before, after }) => before !== after),
  };
}
