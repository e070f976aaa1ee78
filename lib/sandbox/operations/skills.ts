import { ruling } from '../../model/evidence';
import { grantOf, narrowed, readOnly } from '../../model/policy';
import type { Invoked } from '../../model/runtime';
import type { ActionInputs } from '../../model/runtime/action';
import { listing } from '../../model/runtime/passages';
import type { Agent } from '../agent';
import { denial, failure, Halt } from '../halt';
import { runCommand } from './commands';
import { hasTouched } from './searching';

const NO_SHELL = readOnly(
  ruling('assumed', "An agent with no shell cannot write through a skill's inline command."),
);

/** Narrows an agent as the skill says. A skill never adds a tool. */
export function follow(agent: Agent, { denials = [] }: Invoked): void {
  agent.grant = grantOf(narrowed(agent.grant.policy, denials));
}

/** The skill's text, with the output of each inline command in its place. */
export async function expand(
  agent: Agent,
  { template, failsWithCommand, denials = [] }: Invoked,
): Promise<string> {
  const hasShell = agent.resolution.situation.host.tools.some(
    ({ name, operation }) => operation === 'shell' && agent.grant.tools.includes(name),
  );
  const policy = narrowed(agent.grant.policy, hasShell ? denials : [NO_SHELL]);
  let text = '';
  for (const piece of template ?? []) {
    if (typeof piece === 'string') {
      text += piece;
      continue;
    }
    const output = await runCommand(piece, agent, policy).catch((error: unknown) => {
      if (!(error instanceof Halt)) throw error;
      const reason = `The inline command \`${piece.command}\` did not succeed. ${error.message}`;
      // That the mock shell lacks a program says nothing of the real one.
      if (failsWithCommand && !error.lacksProgram)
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
