import type { Kind } from '../../model/declaration';
import type { Definition } from '../../model/definition';
import { oncePer } from '../../util/once-per';
import type { WhatIf } from './what-if';

export interface NameKey {
  kind: Kind;
  identity: string;
}

/** All the definitions that lay claim to one name. */
export interface Contest extends NameKey {
  name: string;
  /** Strongest first. */
  claimants: [Definition, ...Definition[]];
  winner: Definition | null;
}

export function keyOf({ kind, identity }: NameKey): string {
  return `${kind} ${identity}`;
}

/** By `keyOf`. */
export const contestsOf = oncePer((whatIf: WhatIf): Map<string, Contest> => {
  const contests = new Map<string, Contest>();
  for (const definition of [...whatIf.resolution.definitions, ...whatIf.switchedOff]) {
    const { kind, identity, name, status } = definition;
    const key = keyOf(definition);
    const contest = contests.get(key) ?? {
      kind,
      identity,
      name,
      claimants: [definition],
      winner: null,
    };
    if (contests.has(key)) contest.claimants.push(definition);
    if (status === 'active' && !contest.winner)
      Object.assign(contest, { name, winner: definition });
    contests.set(key, contest);
  }
  return contests;
});
