import type { SpawnRequest } from '../model/call';
import { loadCommandParser } from '../model/command-line';
import type { Evidence, Origin, Ruling } from '../model/evidence';
import type { ModelStep } from '../model/models';
import { conditionalToolsOf, decide, type Grant, grantOf } from '../model/policy';
import { toolsByName } from './powers';
import type { Resolution } from './resolve';
import { requestFor } from './situation';

/** The answer to one call for a sub-agent, with the reasoning behind it. */
export interface Spawn {
  ok: boolean;
  /** How the name was matched, or why the call is refused. */
  reason: string;
  evidence: Evidence;
  /** The line of a settings file behind that, where there is one. */
  origin: Origin | null;
  /** The request with its defaults filled in. */
  request: SpawnRequest;
  /** What the running agent is called. */
  label: string;
  /** The path of the definition that answers; null for a generic agent, or for none. */
  path: string | null;
  lookup: Ruling[];
  model: string | null;
  modelSteps: ModelStep[];
  /** The tools that it gets; with `request.path`, those that may act on that path. */
  tools: string[];
  /** Those that it gets only on some platforms or accounts. */
  conditionalTools: string[];
  /** Null when the call is refused. */
  grant: Grant | null;
  details: Record<string, string | number | null>;
}

/** Loads what `spawn` needs for this request. */
export async function prepareToCall({ command }: SpawnRequest): Promise<void> {
  if (command !== undefined) await loadCommandParser();
}

/** Throws a `UsageError` when the request has an unknown key or a bad value. */
export function spawn(resolution: Resolution, input: unknown): Spawn {
  const { host, options } = resolution.situation;
  const request = requestFor(host, input);
  const lookup = host.lookUp(resolution.catalog.agent, request, options);
  const { agent, label, steps, starts, implied } = lookup;
  const call = { agent, request: { ...request, ...implied }, options };
  const choice = starts ? host.chooseModel(call) : null;
  const ownRefusal = starts ? (host.refuses?.(call) ?? choice?.failure) : steps.at(-1);
  const refusal = resolution.failure ?? ownRefusal;
  const verdict = refusal ?? steps.at(-1);
  const grant = refusal ? null : grantOf(host.policy(call));

  const { path } = request;
  function mayAct(tool: string): boolean {
    const effect = toolsByName(host).get(tool)?.effect;
    if (!grant || path === undefined || (effect !== 'write' && effect !== 'read')) return true;
    return decide(grant.policy, { tool, effect, path }).decision !== 'deny';
  }

  return {
    ok: grant !== null,
    reason: verdict?.text ?? '',
    evidence: verdict?.evidence ?? 'assumed',
    origin: verdict?.origin ?? null,
    request,
    label,
    path: agent?.path ?? null,
    lookup: steps,
    model: grant ? (choice?.model ?? null) : null,
    modelSteps: (choice?.steps ?? []).map((step) =>
      !grant && step.outcome === 'chosen' ? { ...step, outcome: 'refused' } : step,
    ),
    tools: (grant?.tools ?? []).filter(mayAct),
    conditionalTools: grant ? conditionalToolsOf(grant).filter(mayAct) : [],
    grant,
    details: (grant && host.details?.(call)) ?? {},
  };
}
