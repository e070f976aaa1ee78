import { valueAt } from '../formats/field';
import type { SpawnRequest } from '../model/call';
import type { Declaration, Kind } from '../model/declaration';
import type { Ruling } from '../model/evidence';
import { specWithRole } from '../model/field-spec';
import type { Host } from '../model/host';
import { type Grant, grantOf } from '../model/policy';
import { oncePer } from '../util/once-per';
import { type Powers, powersOf } from './powers';
import type { Situation } from './situation';

/** What a sub-agent gets when it is called. */
export interface Access {
  model: string | null;
  /** What the call gives it. */
  grant: Grant;
  powers: Powers;
  /** Why every call to it fails; null when it starts. */
  blocked: Ruling | null;
}

export type Reader = Pick<Situation, 'host' | 'options'>;

/** `widest`: the call that gives an agent the most. `usual`: one that asks for nothing special. */
type CallKind = 'widest' | 'usual';

const requestsOf = oncePer(
  (host: Host): Record<CallKind, SpawnRequest> => ({
    usual: host.request.parse({}),
    widest: host.request.parse(host.widestCall?.request ?? {}),
  }),
);

const powersOn = oncePer((host: Host) => oncePer((grant: Grant) => powersOf(host, grant)));

/** Why the call that gives it the most fails; null when it starts. */
export function blockOf({ host, options }: Reader, agent: Declaration): Ruling | null {
  const call = { agent, request: requestsOf(host).widest, options };
  return agent.unreachable ?? host.refuses?.(call) ?? host.chooseModel(call).failure;
}

export function accessOf(
  reader: Reader,
  agent: Declaration,
  callKind: CallKind = 'widest',
): Access {
  const { host, options } = reader;
  const request = requestsOf(host)[callKind];
  const call = { agent, request, options };
  const { model, failure } = host.chooseModel(call);
  const grant = grantOf(host.policy(call));
  const blocked = agent.unreachable ?? host.refuses?.(call) ?? failure;
  return { model, grant, powers: powersOn(host)(grant), blocked };
}

/** What one file comes to on its own, whatever else is in the workspace. */
export interface Assessment {
  declaration: Declaration;
  loads: boolean;
  /** Null for a skill, and for a file that does not load. */
  access: Access | null;
  /** Whether the host finds a deny list in it. */
  deniesTools: boolean;
}

export function assessmentOf(reader: Reader, kind: Kind, declaration: Declaration): Assessment {
  const loads = declaration.refusal === null;
  const access = loads && kind === 'agent' ? accessOf(reader, declaration) : null;
  const denyList = specWithRole(reader.host.fields[kind], 'denied-tools');
  const deniesTools = denyList !== undefined && Boolean(valueAt(declaration.fields, denyList.key));
  return { declaration, loads, access, deniesTools };
}
