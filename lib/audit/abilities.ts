// Each power of a holder: its own, or one that it gets by starting another sub-agent.

import type { SpawnRequest } from '../model/call';
import type { Ruling } from '../model/evidence';
import type { Host } from '../model/host';
import { decide, decideAtBest, type Grant } from '../model/policy';
import { LEVEL_ORDER, type Level, POWER_LABELS, POWERS, type Power } from '../model/power';
import { describeReason } from '../model/reason';
import type { Runtime } from '../model/runtime';
import { blockOf } from '../resolve/assessment';
import { LEVELS, type Powers, powerOfTool, powersOf, toolsByName, usesOf } from '../resolve/powers';
import type { Resolution } from '../resolve/resolution';
import { requestFor } from '../resolve/situation';
import { spawn } from '../resolve/spawn';
import { addToGroup } from '../util/groups';
import { oncePer } from '../util/once-per';
import { code, codeList } from '../util/wording';
import { type Holder, isUnread } from './holders';

export interface Ability {
  level: Level;
  /** The rule that decides it. Its key is one of the holder's own file. */
  ruling: Ruling;
  /** The sub-agent that it must start for this. */
  via?: string;
  /** With `via`: what it has without that. */
  own?: Level;
}

export type Abilities = Record<Power, Ability>;

/** A chain this long reaches all that any host lets a longer one reach. */
const LONGEST_CHAIN = 3;

export function byPower<Value>(valueFor: (power: Power) => Value): Record<Power, Value> {
  return Object.fromEntries(POWERS.map((power) => [power, valueFor(power)])) as Record<
    Power,
    Value
  >;
}

function rulingFor(host: Host, grant: Grant, powers: Powers, power: Power): Ruling {
  const { policy, withheld } = grant;
  const level = powers.levels[power];
  const [outside] = powers.serverTools;
  if (level === 'unknown' && outside !== undefined) {
    const text = `It has ${code(outside)}, and Rolecall cannot see what a server's tool does.`;
    return { ...policy.basis, text };
  }

  const uses = usesOf(host, grant).filter((use) => use.power === power);
  const deciding = uses.find((use) => LEVELS[decideAtBest(policy, use)] === level);
  if (deciding) {
    const { ruling } = decide(policy, deciding);
    const isPlaced = ruling.origin !== undefined || ruling.key !== undefined;
    return isPlaced ? ruling : { ...ruling, key: policy.basis.key };
  }

  const givesPower = (name: string): boolean => {
    const tool = toolsByName(host).get(name);
    return tool !== undefined && (level === 'unknown' || powerOfTool(tool) === power);
  };
  const groups = withheld.filter(({ tools }) => tools.some(givesPower));
  const group = groups.find(({ isConditional = false }) => isConditional === (level === 'unknown'));
  const tools = group?.tools.filter(givesPower) ?? [];
  if (!group) return { ...policy.basis, key: undefined, text: 'It has no tool for this.' };
  return { ...group.ruling, text: `${codeList(tools)}: ${group.ruling.text}` };
}

const abilitiesOn = oncePer((host: Host) =>
  oncePer((grant: Grant): Abilities => {
    const powers = powersOf(host, grant);
    return byPower((power) => ({
      level: powers.levels[power],
      ruling: rulingFor(host, grant, powers, power),
    }));
  }),
);

/** Each power in a usual call or, where that lacks it, in the widest. */
function ownAbilities(host: Host, { definition, grant, widest }: Holder): Abilities {
  if (!grant || !widest) {
    const isUnknown = isUnread(definition);
    const text =
      definition.headerState === 'code'
        ? 'Its header is a program.'
        : describeReason(definition.reason);
    const ruling = { text, evidence: definition.evidence };
    return byPower(() => ({ level: isUnknown ? 'unknown' : 'no', ruling }));
  }
  const [usual, most] = [abilitiesOn(host)(grant), abilitiesOn(host)(widest)];
  return byPower((power) =>
    LEVEL_ORDER[usual[power].level] >= LEVEL_ORDER.asks || usual[power].level === most[power].level
      ? usual[power]
      : most[power],
  );
}

interface Starter {
  label: string;
  grant: Grant;
  request: SpawnRequest;
  isSubAgent: boolean;
}

function weaker(left: Level, right: Level): Level {
  return LEVEL_ORDER[left] < LEVEL_ORDER[right] ? left : right;
}

/** Gives the abilities of any holder of one resolution. */
export function abilitiesIn(
  resolution: Resolution,
  runtime: Runtime,
  holders: readonly Holder[],
): (holder: Holder) => Abilities {
  const { host } = resolution.situation;
  const usualRequest = requestFor(host, {});
  // One sub-agent of each sort is enough to try, however many there are.
  const sorts = new Map<string, string[]>();
  for (const holder of holders) {
    const { kind, name, modelInvocable } = holder.definition;
    if (kind !== 'agent' || !modelInvocable) continue;
    const levels = Object.values(ownAbilities(host, holder)).map(({ level }) => level);
    if (!blockOf(resolution.situation, holder.definition)) addToGroup(sorts, levels.join(), name);
  }
  const children = new Map<string, Abilities | null>();

  function abilitiesOfChild(request: SpawnRequest, hops: number): Abilities | null {
    const key = JSON.stringify([request, hops]);
    if (!children.has(key)) {
      const { grant, label, request: whole } = spawn(resolution, request);
      const child = grant && { label, grant, request: whole, isSubAgent: true };
      children.set(key, child && withReach(abilitiesOn(host)(child.grant), child, hops));
    }
    return children.get(key) ?? null;
  }

  function withReach(own: Abilities, caller: Starter, hops: number): Abilities {
    const { label, grant, isSubAgent } = caller;
    const starting = usesOf(host, grant).find(({ power }) => power === 'spawn');
    if (!starting || own.spawn.level === 'no' || hops === LONGEST_CHAIN) return own;

    const inherited = runtime.inherited?.(caller.request, {
      isMainAgent: !isSubAgent,
      label,
      model: null,
      tools: grant.tools,
    });
    const levelOfStart = (text: string): Level =>
      LEVELS[decide(grant.policy, { ...starting, text }).decision];
    const reached = { ...own };
    const routes = [...sorts.values()].flatMap((names) => {
      const via = names.find((name) => levelOfStart(name) !== 'no');
      const child =
        via === undefined ? null : abilitiesOfChild({ ...inherited, agent: via }, hops + 1);
      return via !== undefined && child ? { via, child } : [];
    });
    for (const power of POWERS.filter((one) => one !== 'spawn')) {
      // Of two that get as far, the one that has the power itself is named.
      const isIndirect = ({ child }: (typeof routes)[number]): number => (child[power].via ? 1 : 0);
      for (const { via, child } of routes.toSorted(
        (left, right) => isIndirect(left) - isIndirect(right),
      )) {
        const level = weaker(levelOfStart(via), child[power].level);
        if (LEVEL_ORDER[level] <= LEVEL_ORDER[reached[power].level]) continue;
        const text = `It can start ${code(via)}, which ${level === 'unknown' ? 'may' : 'can'} ${POWER_LABELS[power]}.`;
        reached[power] = {
          level,
          via,
          own: own[power].level,
          ruling: { ...own.spawn.ruling, text },
        };
      }
    }
    return reached;
  }

  const ofSkills = new Map<Grant, Abilities>();
  return (holder) => {
    const { definition, grant, isSubAgent } = holder;
    const known = grant && !isSubAgent && ofSkills.get(grant);
    if (known) return known;
    const own = ownAbilities(host, holder);
    if (!grant) return own;
    const caller = { label: definition.name, grant, request: usualRequest, isSubAgent };
    const abilities = withReach(own, caller, 0);
    if (!isSubAgent) ofSkills.set(grant, abilities);
    return abilities;
  };
}
