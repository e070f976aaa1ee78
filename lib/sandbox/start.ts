// Turns a request into a running agent: a sub-agent, or the main agent with what the user typed.

import type { SpawnRequest } from '../model/call';
import { type Ruling, ruling } from '../model/evidence';
import { type Grant, grantOf } from '../model/policy';
import type { Briefing, Delegation, Invoked, Listed } from '../model/runtime';
import { standIn, taskPassage } from '../model/runtime/passages';
import { requestFor } from '../resolve/situation';
import { spawn } from '../resolve/spawn';
import type { Agent, Checkout, Surroundings } from './agent';
import { Halt } from './halt';
import { expand, follow } from './operations/skills';
import type { Run } from './result';

/** A host's own request, or one with a key that makes it a run of the main agent. */
export interface RunRequest extends SpawnRequest {
  /** What the user types: `/name arguments`. */
  slash?: string;
  /** The main agent with no skill, to see what it does with the task. */
  main?: boolean;
}

export interface Stage extends Surroundings {
  checkout(isIsolated: boolean): Checkout;
  notesOf(name: string): readonly string[];
  running: readonly (Delegation & { startsNow: boolean })[];
}

/** A refused run has a record and no agent. */
export type Started = Agent | { run: Run };

const ISOLATED = ruling(
  'documented',
  'It works in a git worktree, so its changes stay out of the project.',
);
const MAIN = ruling('documented', 'The main agent gets the request, with the catalog.');

function recordOf(label: string, { text, evidence }: Ruling, parts: Partial<Run> = {}): Run {
  return {
    ok: false,
    label,
    isMainAgent: false,
    reason: text,
    evidence,
    path: null,
    model: null,
    tools: [],
    details: {},
    passages: [],
    remarks: [],
    steps: [],
    replies: [],
    tokens: { kept: 0, returned: 0 },
    firstRound: 0,
    endRound: null,
    ...parts,
  };
}

function agentOf(
  stage: Stage,
  run: Run,
  parts: Delegation & { grant: Grant; briefing: Briefing; definition: Listed | null },
): Agent {
  const { checkout, notesOf, running, ...surroundings } = stage;
  const { grant, briefing, task } = parts;
  const { context, remarks = [], isIsolated = false } = briefing;
  return {
    ...surroundings,
    ...checkout(isIsolated),
    ...parts,
    task,
    run: {
      ...run,
      ok: true,
      tools: grant.tools,
      passages: context.filter(({ text }) => text !== ''),
      isIsolated,
      remarks: isIsolated ? [...remarks, ISOLATED] : [...remarks],
    },
    status: 'completed',
    calls: [],
    touched: new Set(),
    jobs: new Map(),
    address: null,
  };
}

/** The skill's text, or the record of the run that one of its inline commands ends. */
async function expandAtStart(agent: Agent, invoked: Invoked): Promise<string | { run: Run }> {
  try {
    return await expand(agent, invoked);
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    agent.disk.rollBack();
    const { label, path } = agent.run;
    const why = ruling(error.ruling?.evidence ?? 'documented', error.message);
    return { run: recordOf(label, why, { path }) };
  }
}

async function withPreloads(agent: Agent): Promise<Started> {
  const { passages } = agent.run;
  for (const invoked of agent.briefing.preloads ?? []) {
    const text = await expandAtStart(agent, invoked);
    if (typeof text !== 'string') return text;
    const task = passages.findIndex(({ isTask }) => isTask);
    const passage = { label: `Skill ${invoked.definition.name}`, text };
    passages.splice(task < 0 ? passages.length : task, 0, passage);
  }
  return agent;
}

async function startChild(stage: Stage, call: Delegation): Promise<Started> {
  const { resolution, runtime, scene, running } = stage;
  const { options } = scene;
  const admission = runtime.admit?.(call, running, options) ?? call;
  const answer = spawn(resolution, 'request' in admission ? admission.request : call.request);
  const { request, grant, label, path, model, details, reason, evidence } = answer;
  const refusal = grant && 'refusal' in admission ? admission.refusal : null;
  const run = recordOf(label, refusal ?? { text: reason, evidence }, { path });
  if (!grant || refusal) return { run };

  const agent = scene.agents.find((candidate) => candidate.path === path) ?? null;
  const isBuiltIn = resolution.locations.some(
    ({ id, scope }) => id === agent?.locationId && scope === 'built-in',
  );
  const notes = agent ? stage.notesOf(agent.name) : [];
  const child = { agent, request, options, label, isBuiltIn, grant, task: call.task ?? '', notes };
  const briefing = runtime.brief(child, scene);
  const parts = { ...call, grant, briefing, definition: agent };
  return withPreloads(agentOf(stage, { ...run, model, details }, parts));
}

function startMain(stage: Stage, call: Delegation, run: Run, definition: Listed | null): Agent {
  const { model, policy, ...briefing } = stage.runtime.mainAgent(call.request, stage.scene);
  const record = { ...run, isMainAgent: true, model: run.model ?? model };
  return agentOf(stage, record, { ...call, grant: grantOf(policy), briefing, definition });
}

async function startSlash(stage: Stage, call: Delegation, typed: string): Promise<Started> {
  const [, name = '', args = ''] = /^\/?(\S*)\s*(.*)$/s.exec(typed.trim()) ?? [];
  const label = name.startsWith('@') ? name : `/${name}`;
  const invoked = stage.runtime.invoke(
    { by: 'user', name, args, request: call.request },
    stage.scene,
  );
  if ('refusal' in invoked) return { run: recordOf(label, invoked.refusal) };
  if (invoked.dormancy) return { run: recordOf(label, invoked.dormancy.ruling) };

  const { definition, template, isStandIn, model = null, fork, remarks = [] } = invoked;
  const found = ruling('documented', `Typing \`${label}\` reaches \`${definition.name}\`.`);
  const main = startMain(
    stage,
    call,
    recordOf(label, found, { path: definition.path, model }),
    definition,
  );
  const text = await expandAtStart(main, invoked);
  if (typeof text !== 'string') return text;

  const started = fork ? await startChild(stage, { request: fork, task: text }) : main;
  if (!('grant' in started)) return started;
  follow(started, invoked);
  const { run } = started;
  run.tools = started.grant.tools;
  run.remarks.push(...remarks);
  if (!fork) {
    const passage = template
      ? { text, isStandIn }
      : standIn(label, `${definition.description} ${args}`.trim() || name);
    run.passages.push({ ...passage, label, isTask: true });
  }
  return started;
}

export async function start(
  stage: Stage,
  { request: input, task }: Delegation<RunRequest>,
): Promise<Started> {
  const { slash, main, ...keys } = input;
  const call = { request: requestFor(stage.resolution.situation.host, keys), task };
  if (slash === undefined && !main) return startChild(stage, call);
  const started =
    slash === undefined
      ? startMain(stage, call, recordOf('Main agent', MAIN), null)
      : await startSlash(stage, call, slash);
  if (task && started.run.ok) started.run.passages.push(taskPassage(task));
  return started;
}
