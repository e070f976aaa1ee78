import type { Policy } from '../../model/policy';
import type { ActionInputs } from '../../model/runtime/action';
import type { Agent } from '../agent';
import { failure, Halt } from '../halt';
import { linesOf } from '../matcher';

/** The shell is large, so it is loaded by the first command. */
export async function runCommand(
  input: ActionInputs['shell'],
  agent: Agent,
  policy: Policy = agent.grant.policy,
): Promise<string> {
  return (await import('../shell/execute')).execute(input, agent, policy);
}

/** A background command has already ended when this returns; only its output waits. */
export async function shell(input: ActionInputs['shell'], agent: Agent): Promise<string> {
  if (!input.isBackground) return runCommand(input, agent);
  const output = await runCommand(input, agent).catch((error: unknown) => {
    if (error instanceof Halt && error.outcome === 'failed')
      return `${error.output}${error.message}`;
    throw error;
  });
  const id = String(agent.jobs.size + 1);
  agent.jobs.set(id, output);
  return `Started in the background with the id ${id}.`;
}

export function shellOutput({ id, lastLines }: ActionInputs['shell-output'], agent: Agent): string {
  const output = agent.jobs.get(id);
  if (output === undefined) throw failure(`No background command has the id \`${id}\`.`);
  return lastLines ? linesOf(output).slice(-lastLines).join('\n') : output;
}

export function shellStop({ id }: ActionInputs['shell-stop'], agent: Agent): string {
  shellOutput({ id }, agent);
  return `Command ${id} has ended.`;
}
