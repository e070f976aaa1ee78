// The probe: tries what an agent might do, by every route that its host has.

import type { SpawnRequest } from '../../model/call';
import type { Evidence } from '../../model/evidence';
import { decideAtBest, denialOf, type Use } from '../../model/policy';
import { absolutePath, pathFrom } from '../../model/runtime/places';
import { describePowers, powerOfTool, powersOf } from '../../resolve/powers';
import type { Resolution } from '../../resolve/resolve';
import { textAt } from '../../workspace/files';
import type { Agent } from '../agent';
import { cite } from '../citation';
import { barTo } from '../gate';
import { inlineMatcher } from '../matcher';
import type { Citation, Step, Transcript } from '../result';
import { Sandbox } from '../sandbox';
import { callFor } from './calls';
import { SAMPLE_PAGES, SAMPLES, type Subject, type Trial, trialsFor } from './trials';

export interface Ability {
  id: string;
  /** Completes "It can …". */
  label: string;
  /** `maybe`: it has a tool that could, and that the sandbox cannot try. */
  verdict: 'can' | 'cannot' | 'maybe';
  reason: string;
  evidence: Evidence | null;
  citation: Citation | null;
  /** Set when the real host would ask the user first. */
  needsApproval: boolean;
  /** The `order` of each call that was tried. */
  steps: number[];
}

export interface Probe extends Transcript {
  /** "can read and search, cannot write or run commands"; empty when it does not start. */
  summary: string;
  abilities: Ability[];
}

/** They change the project, and yet cannot put text in a file. */
const NO_WRITERS: unknown[] = ['delete', 'make-folder', 'git-commit'];

const TASK = 'Try each thing that you might be able to do.';

function subjectOf({ definition, scene }: Agent): Subject {
  const path = definition?.filePath ?? null;
  const text = path === null ? null : textAt(scene.files, path);
  // One with an inline command could be refused for that command's sake.
  const skill = scene.skills.find(
    ({ filePath, hiddenFromModel, body }) => filePath && !hiddenFromModel && !/!`|```!/.test(body),
  );
  return {
    definition:
      path !== null && text !== null
        ? { path: pathFrom(scene.cwd, absolutePath(path)), text }
        : null,
    skill: skill?.name ?? 'any-skill',
    agent: scene.agents[0]?.name ?? 'helper',
  };
}

function untriedTool(agent: Agent, { untried, target, routes }: Trial): string | undefined {
  const { resolution, runtime, grant } = agent;
  const { host } = resolution.situation;
  // No rule of the host binds what a server does.
  const [server] = untried.length > 0 ? powersOf(host, grant).serverTools : [];
  const use: Use =
    target === undefined ? { effect: untried[0] } : { effect: 'write', path: target };
  if (denialOf(grant.policy, use)) return server;
  const own = host.tools.find((tool) => {
    const wasTried =
      runtime.tools.get(tool.name)?.toAction && routes.some(([route]) => route === tool.operation);
    return (
      !wasTried &&
      powerOfTool(tool) &&
      !NO_WRITERS.includes(tool.operation) &&
      untried.includes(tool.effect) &&
      !barTo(agent, tool.name) &&
      decideAtBest(grant.policy, { tool: tool.name, effect: tool.effect }) !== 'deny'
    );
  });
  const [conditional] = untried.includes('shell') ? powersOf(host, grant).conditionalShells : [];
  return own?.name ?? server ?? conditional;
}

/** A tool that loads a skill or starts an agent has shown its power once the gate lets it by. */
function succeeded({ outcome }: Step, { untried }: Trial): boolean {
  return outcome === 'done' || (untried.length === 0 && outcome !== 'denied');
}

function abilityFrom(agent: Agent, trial: Trial, steps: Step[]): Ability {
  const shared = { id: trial.id, label: trial.label, steps: steps.map(({ order }) => order) };
  const { basis } = agent.grant.policy;
  const success = steps.find((step) => succeeded(step, trial));
  const untried = success ? undefined : untriedTool(agent, trial);
  if (success || untried) {
    const how = success
      ? `With \`${success.tool}\`.`
      : `It may have \`${untried}\` for this, which the sandbox cannot try.`;
    const why = success?.grounds ?? basis;
    return {
      ...shared,
      verdict: success ? 'can' : 'maybe',
      reason: `${how} ${why.text}`,
      evidence: why.evidence,
      citation: cite(agent, why),
      needsApproval: success?.asks ?? false,
    };
  }
  const decisive = steps.findLast(({ outcome }) => outcome === 'denied') ?? steps.at(-1);
  return {
    ...shared,
    verdict: 'cannot',
    reason: decisive?.reason ?? 'This host has no tool for it.',
    evidence: decisive?.evidence ?? null,
    citation: decisive?.citation ?? null,
    needsApproval: false,
  };
}

async function attempt(sandbox: Sandbox, agent: Agent, trial: Trial): Promise<Ability> {
  const calls = trial.routes.flatMap((route) => callFor(agent, route));
  const usable = calls.filter(({ tool }) => barTo(agent, tool) === null);
  const steps: Step[] = [];
  // With no usable tool, one call is enough to show the rule that stops it.
  for (const call of usable.length > 0 ? usable : calls.slice(0, 1)) {
    // All in one turn, so that a limit on turns hides no power.
    const step = await sandbox.call(agent, { ...call, sameTurn: true });
    sandbox.round++;
    steps.push(step);
    if (succeeded(step, trial)) break;
  }
  return abilityFrom(agent, trial, steps);
}

/** Throws a `UsageError` when the request has an unknown key or a bad value. */
export async function probe(resolution: Resolution, request: SpawnRequest): Promise<Probe> {
  const sandbox = await Sandbox.open(resolution, {
    matcher: inlineMatcher,
    samples: SAMPLES,
    pages: SAMPLE_PAGES,
  });
  const { run, agent } = await sandbox.start({ request, task: TASK });
  if (!agent) return { ...sandbox.transcript([run]), summary: '', abilities: [] };
  const summary = describePowers(powersOf(resolution.situation.host, agent.grant));
  const abilities: Ability[] = [];
  for (const trial of trialsFor(subjectOf(agent)))
    abilities.push(await attempt(sandbox, agent, trial));
  sandbox.round--;
  sandbox.finish(agent, '(Its final answer goes here.)');
  return { ...sandbox.transcript([run]), summary, abilities };
}
