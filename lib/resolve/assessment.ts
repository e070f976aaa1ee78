import { valueAt } from '../formats/field';
import type { SpawnRequest } from '../model/call';
import type { Kind, Reading } from '../model/declaration';
import type { Ruling } from '../model/evidence';
import { specWithRole } from '../model/field-spec';
import type { Host } from '../model/host';
import { type Grant, grantOf } from '../model/policy';
import { oncePer } from '../util/once-per';
import { type Powers, powersOf } from './powers';
import type { Situation } from './situation';

/** What a sub-agent gets when it is called. */
export interface Reach {
  model: string | null;
  /** What the call gives it. */
  grant: Grant;
  powers: Powers;
  /** Why every call to it fails; null when it starts. */
  blocked: Ruling | null;
}

export type Setting = Pick<Situation, 'host' | 'options'>;

/** `widest`: the call that gives an agent the most. `usual`: one that asks for nothing special. */
type CallKind = 'widest' | 'usual';

const requestsOf = oncePer(
  (host: Host): Record<CallKind, SpawnRequest> => ({
    usual: host.request.parse({}),
    widest: host.request.parse(host.widestCall?.request ?? {}),
  }),
);

export function reachOf(setting: Setting, agent: Reading, callKind: CallKind = 'widest'): Reach {
  const { host, options } = setting;
  const request = requestsOf(host)[callKind];
  const call = { agent, request, options };
  const { model, failure } = host.chooseModel(call);
  const grant = grantOf(host.policy(call));
  const blocked = agent.unreachable ?? host.refuses?.(call) ?? failure;
  return { model, grant, powers: powersOf(host, grant), blocked };
}

/** What one file comes to on its own, whatever else is in the workspace. */
export interface Outcome {
  reading: Reading;
  loads: boolean;
  /** Null for a skill, and for a file that does not load. */
  reach: Reach | null;
  /** Whether the host finds a deny list in it. */
  deniesTools: boolean;
}

export function outcomeOf(setting: Setting, kind: Kind, reading: Reading): Outcome {
  const loads = reading.refusal === null;
  const reach = loads && kind === 'agent' ? reachOf(setting, reading) : null;
  const denyList = specWithRole(setting.host.fields[kind], 'denied-tools');
  const deniesTools = denyList !== undefined && Boolean(valueAt(reading.fields, denyList.key));
  return { reading, loads, reach, deniesTools };
}
