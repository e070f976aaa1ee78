// The sandbox's quick questions. Scenarios and live runs have workers of their own, which can be stopped.

import type { SpawnRequest } from '@/lib/model/call';
import { describeReason } from '@/lib/model/reason';
import { whatIfOf } from '@/lib/resolve/explain/what-if';
import { definitionAt, type Resolution } from '@/lib/resolve/resolve';
import type { Probe } from '@/lib/sandbox/probe';
import type { Readings } from '@/lib/sandbox/readings';
import type { ToolCall } from '@/lib/sandbox/result';
import type { WrittenRun } from '@/lib/sandbox/scenario/write';
import type { ToolCard } from '@/lib/sandbox/tool-catalog';
import { UsageError } from '@/lib/util/usage-error';
import type { WhatIfStep } from '@/lib/workspace/what-if-steps';

export interface Roster {
  agents: { name: string; filePath: string | null }[];
  /** What can be typed after `/`. */
  commands: string[];
  /** The sub-agent that the open file leads to, or else the first. */
  usual: string;
  /** Set when the open file is a sub-agent that does not run. */
  passedOver: { path: string; reason: string } | null;
  /** The call under which an agent gets the most. */
  widest: { request: SpawnRequest; when: string } | null;
}

const loadWriter = (): Promise<typeof import('@/lib/sandbox/scenario/write')> =>
  import('@/lib/sandbox/scenario/write');

type Steps = readonly WhatIfStep[];

export function roster(base: Resolution, steps: Steps, openPath: string): Roster {
  const { resolution } = whatIfOf(base, steps);
  const { catalog, situation } = resolution;
  const open = definitionAt(resolution, openPath);
  const agents = catalog.agent
    .filter(({ filePath, hiddenFromModel }) => filePath !== null || hiddenFromModel === null)
    .map(({ name, filePath }) => ({ name, filePath }))
    .sort((left, right) => Number(left.filePath === null) - Number(right.filePath === null));
  const reached =
    open?.kind === 'agent'
      ? definitionAt(resolution, open.shadowedBy ?? open.path, 'agent')
      : undefined;
  const isPassedOver = open?.kind === 'agent' && open.status !== 'active';
  return {
    agents,
    commands: [...catalog.skill, ...catalog.agent]
      .filter(({ userInvocable }) => userInvocable)
      .map((entry) => `/${(entry.menuEntry ?? entry).name}`),
    usual: reached?.status === 'active' ? reached.name : (agents[0]?.name ?? ''),
    passedOver: isPassedOver ? { path: open.path, reason: describeReason(open.reason) } : null,
    widest: situation.host.widestCall ?? null,
  };
}

export async function probeAgent(
  base: Resolution,
  steps: Steps,
  request: SpawnRequest,
): Promise<Readings<Probe>> {
  const [{ probe }, { underBothReadings }] = await Promise.all([
    import('@/lib/sandbox/probe'),
    import('@/lib/sandbox/readings'),
  ]);
  return underBothReadings(whatIfOf(base, steps).resolution, (reading) => probe(reading, request));
}

export async function toolCards({ situation: { host } }: Resolution): Promise<ToolCard[]> {
  const [{ toolCard }, { runtime }] = await Promise.all([
    import('@/lib/sandbox/tool-catalog'),
    host.loadRuntime(),
  ]);
  return host.tools.map(({ name }) => toolCard(host, runtime, name));
}

export async function firstScenario(
  base: Resolution,
  steps: Steps,
  request: SpawnRequest | null,
): Promise<string | null> {
  return request && (await loadWriter()).draftScenario(whatIfOf(base, steps).resolution, request);
}

/** Adds the run to the user's scenario, to start when the last one has ended, or else begins one. */
export async function scenarioWithLiveRun(
  { situation }: Resolution,
  yaml: string | null,
  run: WrittenRun,
): Promise<string> {
  const [{ scenarioOf, withRun }, { loadScenario }] = await Promise.all([
    loadWriter(),
    import('@/lib/sandbox/scenario/load'),
  ]);
  function runsIn(text: string, fault: string): number {
    const { scenario, problems } = loadScenario(text, situation.host);
    if (!scenario) throw new UsageError(`${fault} ${problems[0]?.message}`);
    return scenario.runs.length;
  }
  if (!yaml?.trim()) return scenarioOf(run);
  const after = runsIn(yaml, 'Your scenario has a fault to fix first.') - 1;
  const extended = withRun(yaml, { after, ...run });
  runsIn(extended, 'The run does not fit into your scenario.');
  return extended;
}

export async function scenarioWithRun(
  _: Resolution,
  yaml: string,
  run: WrittenRun,
): Promise<string> {
  return (await loadWriter()).withRun(yaml, run);
}

export async function scenarioWithStep(
  _: Resolution,
  yaml: string,
  run: number,
  step: ToolCall,
): Promise<string> {
  return (await loadWriter()).withStep(yaml, run, step);
}
