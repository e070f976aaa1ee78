import type { Ruling } from '../hosts/evidence';
import type { Grant } from '../hosts/grant';
import type { HostOptions, SpawnRequest } from '../hosts/host';
import type { Kind, Reading } from '../hosts/reading';
import { type Powers, powersOf } from './powers';
import type { Situation } from './situation';

/** What a sub-agent gets when it is called. */
export interface Reach {
  model: string | null;
  /** The most that any call can give it. */
  grant: Grant;
  powers: Powers;
  /** Why every call to it fails; null when it starts. */
  blocked: Ruling | null;
}

type Setting = Pick<Situation, 'host' | 'options'>;

const widestRequests = new WeakMap<HostOptions, SpawnRequest>();

function widestRequest({ host, options }: Setting): SpawnRequest {
  const request = widestRequests.get(options) ?? host.request.parse(host.widestCall?.request ?? {});
  widestRequests.set(options, request);
  return request;
}

export function reachOf(
  setting: Setting,
  agent: Reading,
  request: SpawnRequest = widestRequest(setting),
): Reach {
  const { host, options } = setting;
  const call = { agent, request, options };
  const { model, failure } = host.chooseModel(call);
  const grant = host.grant(call);
  const blocked = agent.unreachable ?? host.refuses?.(call) ?? failure;
  return { model, grant, powers: powersOf(host, grant), blocked };
}

/** What one file comes to on its own, whatever else is in the workspace. */
export interface Outcome {
  reading: Reading;
  loads: boolean;
  /** Null for a skill, and for a file that does not load. */
  reach: Reach | null;
}

export function outcomeOf(setting: Setting, kind: Kind, reading: Reading): Outcome {
  const loads = reading.refusal === null;
  return { reading, loads, reach: loads && kind === 'agent' ? reachOf(setting, reading) : null };
}
