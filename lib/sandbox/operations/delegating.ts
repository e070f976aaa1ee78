import type { SpawnRequest } from '../../model/call';
import type { ActionInputs } from '../../model/runtime/action';
import { spawn } from '../../resolve/spawn';
import type { Agent } from '../agent';
import { Halt } from '../halt';

/** The whole request behind an agent's call for a sub-agent. */
export function requestOfCall({ request }: ActionInputs['spawn'], agent: Agent): SpawnRequest {
  return { ...agent.runtime.inherited?.(agent.request, agent.run), ...request };
}

/** Says whether the host would start it. What it would then do is a run of its own. */
export function delegate(input: ActionInputs['spawn'], agent: Agent): never {
  const { ok, reason, evidence, label, model } = spawn(
    agent.resolution,
    requestOfCall(input, agent),
  );
  if (!ok) throw new Halt('failed', reason, { text: reason, evidence });
  throw new Halt(
    'unsimulated',
    `\`${label}\` would start on \`${model}\`. Its answer is not simulated.`,
  );
}
