// Works out the policy under which each sub-agent and skill acts.

import { declarationOf } from '../model/declaration';
import type { Definition } from '../model/definition';
import { following, type Grant, grantOf } from '../model/policy';
import type { Invoked, Runtime, Scene } from '../model/runtime';
import { absolutePath } from '../model/runtime/places';
import { accessOf } from '../resolve/assessment';
import type { Resolution } from '../resolve/resolution';
import { requestFor } from '../resolve/situation';
import { spawn } from '../resolve/spawn';

/** A sub-agent or a skill, or the main agent, with what it is granted. */
export interface Holder {
  definition: Definition;
  /** In a usual call. Null for one that never runs, or that was not read. */
  grant: Grant | null;
  /** In the call that gives it the most. */
  widest: Grant | null;
  /** False for a skill that the main agent follows itself. */
  isSubAgent: boolean;
}

export const MAIN_AGENT_PATH = 'builtin:main agent';

const MAIN_AGENT: Definition = {
  ...declarationOf(null, { name: 'main agent', traits: null }),
  path: MAIN_AGENT_PATH,
  readAt: MAIN_AGENT_PATH,
  kind: 'agent',
  status: 'active',
  reason: { cause: 'found', pattern: null },
  evidence: 'documented',
  shadowedBy: null,
  locationId: null,
  belongsAt: null,
  filePath: null,
  userInvocable: false,
  modelInvocable: false,
};

/** The loser of a race wins on some starts. */
export function mayRun({ status, reason }: Definition): boolean {
  return status === 'active' || reason.cause === 'race';
}

export function isUnread({ reason, headerState }: Definition): boolean {
  return reason.cause === 'not-read' || headerState === 'code';
}

function sceneOf({ situation: { options, files }, catalog }: Resolution): Scene {
  return {
    options,
    files,
    cwd: absolutePath(options.cwd ?? ''),
    agents: catalog.agent,
    skills: [],
    messages: [],
    instructions: () => [],
    gitStatus: () => '',
  };
}

function skillHolders(
  resolution: Resolution,
  runtime: Runtime,
  main: Grant,
): (skill: Definition) => Holder {
  const scene = sceneOf(resolution);
  const request = requestFor(resolution.situation.host, {});
  // Most skills change nothing, and then share one grant and all that follows from it.
  const grants = new Map<string, Grant>();

  return (definition) => {
    const by = definition.hiddenFromUser ? 'model' : 'user';
    const skills = [{ ...definition, body: '' }];
    const answer = runtime.invoke(
      { by, name: definition.name, args: '', request },
      { ...scene, skills },
    );
    const { fork, denials, approvals }: Partial<Invoked> = 'refusal' in answer ? {} : answer;
    const key = JSON.stringify([fork, denials, approvals]);
    let grant = grants.get(key);
    if (!grant) {
      const { policy } = (fork && spawn(resolution, fork).grant) ?? main;
      grant = grantOf(following(policy, { denials, approvals }));
      grants.set(key, grant);
    }
    return { definition, grant, widest: grant, isSubAgent: fork !== undefined };
  };
}

/** The main agent, and then each definition. A skill that is built into the host is unknown, and left out. */
export function holdersIn(resolution: Resolution, runtime: Runtime): [Holder, ...Holder[]] {
  const { situation, definitions } = resolution;
  const request = requestFor(situation.host, {});
  const main = grantOf(runtime.mainAgent(request, sceneOf(resolution)).policy);
  const skillHolder = skillHolders(resolution, runtime, main);

  function holderOf(definition: Definition): Holder {
    const isSubAgent = definition.kind === 'agent';
    if (!mayRun(definition) || isUnread(definition)) {
      return { definition, grant: null, widest: null, isSubAgent };
    }
    if (!isSubAgent) return skillHolder(definition);
    const grant = accessOf(situation, definition, 'usual').grant;
    const widest = situation.host.widestCall ? accessOf(situation, definition).grant : grant;
    return { definition, grant, widest, isSubAgent };
  }

  return [
    { definition: MAIN_AGENT, grant: main, widest: main, isSubAgent: false },
    ...definitions.filter(({ kind, filePath }) => kind === 'agent' || filePath).map(holderOf),
  ];
}
