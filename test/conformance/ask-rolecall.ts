// Puts a question to Rolecall's engine.

import type { Kind } from '@/lib/model/declaration';
import type { Resolution } from '@/lib/resolve/resolution';
import { resolve } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { inlineMatcher } from '@/lib/sandbox/matcher';
import type { Step } from '@/lib/sandbox/result';
import { Sandbox } from '@/lib/sandbox/sandbox';
import type { RunRequest } from '@/lib/sandbox/start';
import { textFiles } from '@/lib/workspace/files';
import type { Adapter } from './adapter';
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

/** The files for which the host does not start. */
export function stoppersOf(hostId: string, question: Question): string[] {
  const { definitions, faults } = resolutionOf(hostId, question);
  const settings = faults
    .filter(({ kind }) => kind === 'host-does-not-start')
    .map(({ origin }) => origin.path);
  return [
    ...settings,
    ...definitions
      .filter(({ refusal, locationId }) => locationId && refusal?.stopsHost)
      .map(({ path }) => path),
  ];
}

/** Built-in sub-agents and skills are left out, since their texts are the host's own. */
export async function askRolecall(
  { hostId, describe }: Adapter,
  question: Question,
): Promise<Answer> {
  const resolution = resolutionOf(hostId, question);
  const own = resolution.definitions.filter(({ path }) => !path.startsWith('builtin:'));
  const listed = (kind: Kind): Record<string, string> =>
    Object.fromEntries(
      own.flatMap((definition) => {
        const text = definition.kind === kind ? describe(definition) : null;
        return text === null ? [] : [[definition.name, text]];
      }),
    );
  const agents = listed('agent');

  const { spawns, typed, request } = question;
  const called = spawns === 'all' ? Object.keys(agents) : spawns;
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
    starts: resolution.failure === null,
    agents,
    menu: listed('skill'),
    offered: own
      .filter(({ kind, modelInvocable }) => kind === 'skill' && modelInvocable)
      .map(({ name }) => name),
    runs,
  };
}
