// Puts a question to Rolecall's engine.

import type { Definition } from '@/lib/model/definition';
import type { Resolution } from '@/lib/resolve/resolution';
import { resolve } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { inlineMatcher } from '@/lib/sandbox/matcher';
import type { Step } from '@/lib/sandbox/result';
import { Sandbox } from '@/lib/sandbox/sandbox';
import type { RunRequest } from '@/lib/sandbox/start';
import { textFiles } from '@/lib/workspace/files';
import type { AgentRun, Answer, Question, Verdict } from './question';

function verdictOf({ outcome, asks }: Step): Verdict {
  if (outcome === 'denied') return 'refused';
  return asks ? 'asks' : 'runs';
}

export function resolutionOf(hostId: string, { files, options }: Question): Resolution {
  return resolve(situationOf(hostId, options, textFiles(files)));
}

async function runOf(
  resolution: Resolution,
  request: RunRequest,
  { calls }: Question,
): Promise<AgentRun | null> {
  const sandbox = await Sandbox.open(resolution, { matcher: inlineMatcher });
  const { run, agent } = await sandbox.start({ request, task: 'Begin.' });
  if (!agent) return null;
  const verdicts: Verdict[] = [];
  for (const call of calls) verdicts.push(verdictOf(await sandbox.call(agent, call, 1)));
  const permissionMode = run.details.permissionMode?.toString();
  return { model: run.model ?? '', tools: run.tools, permissionMode, verdicts };
}

/** Built-in sub-agents and skills are left out, since their texts are the host's own. */
export async function askRolecall(hostId: string, question: Question): Promise<Answer> {
  const resolution = resolutionOf(hostId, question);
  const { catalog, definitions, failure } = resolution;
  const isOwn = ({ path }: Definition): boolean => !path.startsWith('builtin:');
  const described = (definitions: readonly Definition[]): Record<string, string> =>
    Object.fromEntries(definitions.map(({ name, description }) => [name, description]));
  // A sub-agent that a rule turns off is loaded all the same, and only a call to it is refused.
  const turnedOff = definitions.filter(
    ({ kind, status }) => kind === 'agent' && status === 'disabled',
  );
  const agents = [...catalog.agent, ...turnedOff].filter(isOwn);
  const skills = catalog.skill.filter(isOwn);

  const { spawns, typed, request } = question;
  const called = spawns === 'all' ? agents.map(({ name }) => name) : spawns;
  const runs: Answer['runs'] = {};
  for (const name of typed ? [typed] : called) {
    const run = await runOf(
      resolution,
      { ...request, ...(typed ? { slash: typed } : { agent: name }) },
      question,
    );
    if (run) runs[name] = run;
  }
  return {
    starts: failure === null,
    agents: described(agents),
    menu: described(skills.filter(({ userInvocable }) => userInvocable)),
    offered: skills.filter(({ modelInvocable }) => modelInvocable).map(({ name }) => name),
    runs,
  };
}
