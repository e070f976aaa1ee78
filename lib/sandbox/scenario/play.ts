// The scheduler: runs start together, in order, and take one step each in turn.
import type { Resolution } from '../../resolve/resolve';
import type { Agent } from '../agent';
import type { Matcher } from '../matcher';
import type { Miss, Run, Transcript } from '../result';
import { Sandbox } from '../sandbox';
import { addressOf } from '../web';
import type { PlannedRun, Scenario } from './schema';

function missesOf(plan: PlannedRun, { ok, steps, reason }: Run, run: number): Miss[] {
  if (ok === (plan.expect === 'refused')) {
    const message = ok
      ? 'It started, and was expected to be refused.'
      : `It did not start. ${reason}`;
    return [{ run, step: null, message }];
  }
  if (!ok) return [];
  return plan.steps.flatMap(({ tool, expect }, step) => {
    const outcome = steps[step]?.outcome ?? 'never reached';
    if (expect === undefined || expect === outcome) return [];
    return { run, step, message: `\`${tool}\` was ${outcome}, and was expected to be ${expect}.` };
  });
}

function warningsOf({ steps }: Run, run: number): Miss[] {
  return steps.flatMap(({ tool, expect, outcome, isUnknownTool }, step) => {
    if (!isUnknownTool || expect !== outcome) return [];
    const message = `\`${tool}\` is denied only because no such tool is known, which proves nothing. Check its spelling.`;
    return { run, step, message };
  });
}

/** `onStep` is called before each step. */
export async function playScenario(
  resolution: Resolution,
  { runs: plans, messages, pages = {} }: Scenario,
  matcher: Matcher,
  onStep?: () => void,
): Promise<Transcript> {
  const byAddress = Object.entries(pages).map(
    ([url, page]) => [addressOf(url) ?? url, page] as const,
  );
  const sandbox = await Sandbox.open(resolution, { matcher, messages, pages: new Map(byAddress) });
  const runs: Run[] = [];
  const waiting = new Map(plans.entries());
  const running = new Map<number, { plan: PlannedRun; agent: Agent }>();

  for (; waiting.size + running.size > 0; sandbox.round++) {
    for (const [index, plan] of waiting) {
      const endRound = plan.after === undefined ? 0 : (runs[plan.after]?.endRound ?? null);
      if (endRound === null) continue;
      waiting.delete(index);
      const { run, agent } = await sandbox.start(plan);
      runs[index] = run;
      if (agent) running.set(index, { plan, agent });
    }
    for (const [index, { plan, agent }] of [...running].sort(([left], [right]) => left - right)) {
      const call = plan.steps[agent.run.steps.length];
      onStep?.();
      const isStopped = call && (await sandbox.call(agent, call)).outcome === 'stopped';
      if (!isStopped && agent.run.steps.length < plan.steps.length) continue;
      sandbox.finish(agent, plan.answer, plan.remember);
      running.delete(index);
    }
  }
  const misses = runs.flatMap((run, index) => missesOf(plans[index] as PlannedRun, run, index));
  return { ...sandbox.transcript(runs), misses, warnings: runs.flatMap(warningsOf) };
}
