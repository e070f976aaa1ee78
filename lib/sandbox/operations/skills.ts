import { ruling } from '../../model/evidence';
import { decideAll, following, grantOf, narrowed, type Policy, readOnly } from '../../model/policy';
import type { Invoked } from '../../model/runtime';
import type { ActionInputs } from '../../model/runtime/action';
import { listing } from '../../model/runtime/passages';
import { toolsFor } from '../../model/tool';
import type { Agent } from '../agent';
import { denial, failure, Halt } from '../halt';
import { runCommand } from './commands';
import { throughLinks } from './path-limits';
import { hasTouched } from './searching';

const NO_SHELL = readOnly(
  ruling('assumed', "An agent with no shell cannot write through a skill's inline command."),
);

/** Changes an agent's policy as the skill says. A skill never adds a tool. */
export function follow(agent: Agent, invoked: Invoked): void {
  agent.grant = grantOf(following(agent.grant.policy, invoked));
}

/** An inline command cannot ask, so one that would is refused. */
async function runDecided(command: string, agent: Agent, policy: Policy): Promise<string> {
  const { resolution, runtime, scene } = agent;
  const [tool = ''] = toolsFor(resolution.situation.host.tools, ['shell']);
  const uses = await runtime.usesOf?.(tool, { operation: 'shell', command }, scene);
  const { decision, ruling: why } = decideAll(policy, throughLinks(agent, uses ?? []));
  if (decision === 'allow') return runCommand({ command }, agent, policy);
  throw denial(decision === 'ask' ? 'It needs approval, and cannot ask.' : 'It is refused.', why);
}

function runInline(command: string, agent: Agent, invoked: Invoked): Promise<string> {
  const { commandPolicy, denials = [] } = invoked;
  if (commandPolicy) return runDecided(command, agent, commandPolicy);
  const hasShell = agent.resolution.situation.host.tools.some(
    ({ name, operation }) => operation === 'shell' && agent.grant.tools.includes(name),
  );
  const policy = narrowed(agent.grant.policy, hasShell ? denials : [NO_SHELL]);
  return runCommand({ command }, agent, policy);
}

/** The skill's text, with the output of each inline command in its place. */
export async function expand(agent: Agent, invoked: Invoked): Promise<string> {
  let text = '';
  for (const piece of invoked.template ?? []) {
    if (typeof piece === 'string') {
      text += piece;
      continue;
    }
    const output = await runInline(piece.command, agent, invoked).catch((error: unknown) => {
      if (!(error instanceof Halt)) throw error;
      const reason = `The inline command \`${piece.command}\` did not succeed. ${error.message}`;
      // That the mock shell lacks a program says nothing of the real one.
      const isMocksFault = error.lacksProgram || error.outcome === 'unsimulated';
      if (invoked.commandPolicy && !isMocksFault)
        throw new Halt(error.outcome, reason, error.ruling);
      return `${error.output}[${reason}]`;
    });
    text += output.trimEnd();
  }
  return text;
}

export async function loadSkill(input: ActionInputs['load-skill'], agent: Agent): Promise<string> {
  const { name, args = '' } = input;
  const { request, runtime, scene } = agent;
  const invoked = runtime.invoke({ by: 'model', name, args, request }, scene);
  if ('refusal' in invoked) {
    const { refusal, exists } = invoked;
    throw exists ? denial(`It may not load \`${name}\`.`, refusal) : failure(refusal.text);
  }
  if (invoked.dormancy && !(await hasTouched(agent, invoked.dormancy.globs))) {
    throw denial(`It may not load \`${name}\` yet.`, invoked.dormancy.ruling);
  }
  if (invoked.template === null) {
    throw new Halt('unsimulated', `\`${name}\` is built into the host, and its text is not here.`);
  }
  if (invoked.fork) {
    throw new Halt(
      'unsimulated',
      `\`${name}\` runs in a sub-agent of its own, whose answer is not simulated.`,
    );
  }
  const text = await expand(agent, invoked);
  follow(agent, invoked);
  return text;
}

export function listSkills(_input: unknown, { scene }: Agent): string {
  return listing('Skills', scene.skills).text || 'There are no skills.';
}
