// The one gate. Every call of every driver is decided here, by the agent's policy.

import type * as z from 'zod';
import { type Ruling, ruling } from '../model/evidence';
import { type Decided, decideAll, denialOf } from '../model/policy';
import type { Action } from '../model/runtime/action';
import type { Effect } from '../model/tool';
import { toolsByName } from '../resolve/powers';
import { closestName } from '../util/similar';
import type { Agent } from './agent';
import { denial, failure, Halt } from './halt';
import { perform } from './operations';
import { pathLimits, throughLinks } from './operations/path-limits';
import type { ToolCall } from './result';

export interface GateResult {
  /** Null when the call is done. */
  halt: Halt | null;
  output: string;
  isSupplied: boolean;
  /** How the policy decided it; null when it did not get that far. */
  decided: Decided | null;
}

function effectOf({ resolution }: Agent, tool: string): Effect {
  return toolsByName(resolution.situation.host).get(tool)?.effect ?? 'server';
}

function unknownTool({ resolution, grant }: Agent, tool: string): Ruling {
  const { name, listsEveryTool } = resolution.situation.host;
  const closest = closestName(tool, grant.tools);
  const hint = closest ? ` Did you mean \`${closest}\`?` : '';
  return listsEveryTool
    ? ruling('documented', `${name} has no such tool.${hint}`)
    : ruling('assumed', `${name} is not known to have such a tool.${hint}`);
}

export function isUnknownTool({ grant: { policy } }: Agent, tool: string): boolean {
  // The agent names this server's tool, or all of that server's.
  const isServers = policy.serverTools?.some((entry) => tool.startsWith(entry.replace(/\*$/, '')));
  return !isServers && !policy.pool.includes(tool);
}

/** Why the agent may not use a tool at all, whatever the arguments; null when it may. */
export function barTo(agent: Agent, tool: string): Halt | null {
  const { policy, tools } = agent.grant;
  if (isUnknownTool(agent, tool)) {
    return denial(`\`${tool}\` is not granted.`, unknownTool(agent, tool));
  }
  const why = denialOf(policy, { tool, effect: effectOf(agent, tool) });
  if (!why) return null;
  return denial(
    tools.includes(tool) ? `It may not use \`${tool}\`.` : `\`${tool}\` is not granted.`,
    why,
  );
}

function describeIssue({ path, message, ...issue }: z.core.$ZodIssue): string {
  if (path.length === 0) return `${message}.`;
  const isMissing = issue.code === 'invalid_type' && issue.input === undefined;
  return `\`${path.join('.')}\`${isMissing ? ' is missing' : `: ${message}`}.`;
}

/** The call in the sandbox's own terms; null for a tool with no simulation. */
export function actionOf({ runtime }: Agent, { tool, args }: ToolCall): Action | null {
  if (typeof args !== 'object' || args === null || Array.isArray(args)) {
    throw failure('The call is malformed: its arguments are not a JSON object.');
  }
  const spec = runtime.tools.get(tool);
  if (!spec?.toAction) return null;
  const { data, error } = spec.args.safeParse(args, { reportInput: true });
  if (!error) return spec.toAction(data as never);
  const issues = error.issues.slice(0, 3).map(describeIssue).join(' ');
  throw failure(`The arguments do not fit \`${tool}\`. ${issues}`);
}

function judgedActionOf({ runtime }: Agent, { tool, args }: ToolCall): Action | undefined {
  const spec = runtime.tools.get(tool);
  const data = spec?.args.safeParse(args).data;
  return data && spec?.judgedAs?.(data as never);
}

/** Decides the call as a whole. Throws the `Halt` of one that is refused or malformed. */
async function admit(
  agent: Agent,
  call: ToolCall,
  turn: number,
): Promise<[Decided, Action | null]> {
  const { briefing, runtime, scene, grant } = agent;
  const { turnLimit } = briefing;
  if (turnLimit && turn > turnLimit.turns) {
    agent.status = 'out-of-turns';
    throw new Halt('stopped', turnLimit.ruling.text, turnLimit.ruling);
  }
  const { tool } = call;
  const bar = barTo(agent, tool);
  if (bar) throw bar;
  const action = actionOf(agent, call);
  const judged = action ?? judgedActionOf(agent, call);
  const uses = judged && (await runtime.usesOf?.(tool, judged, scene));
  const plain = [{ tool, effect: effectOf(agent, tool) }];
  const decided = decideAll(grant.policy, throughLinks(agent, uses ?? plain));
  if (decided.decision === 'deny') throw new Halt('denied', decided.ruling.text, decided.ruling);
  return [decided, action];
}

async function carryOut(agent: Agent, call: ToolCall, action: Action | null): Promise<string> {
  if (!action) {
    const { path } = call.args as { path?: unknown };
    if (typeof path === 'string') pathLimits(agent, path);
    throw new Halt('unsimulated', `\`${call.tool}\` is allowed, and has no simulation.`);
  }
  try {
    return await perform(action, agent);
  } catch (error) {
    // A file tool works whole or not at all. A command keeps what it did before it failed.
    if (action.operation !== 'shell') agent.disk.rollBack();
    throw error;
  }
}

/** `turn` counts the agent's turns from 1. A model may make several calls in one. */
export async function pass(agent: Agent, call: ToolCall, turn: number): Promise<GateResult> {
  let decided: Decided | null = null;
  try {
    const [decision, action] = await admit(agent, call, turn);
    decided = decision;
    return { halt: null, output: await carryOut(agent, call, action), isSupplied: false, decided };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    if (call.result !== undefined && (error.outcome === 'unsimulated' || error.lacksProgram)) {
      return { halt: null, output: call.result, isSupplied: true, decided };
    }
    if (error.outcome === 'stopped' && agent.status === 'completed') agent.status = 'halted';
    return { halt: error, output: error.output, isSupplied: false, decided };
  }
}
