import { loadOf } from '../load-report';
import type { Resolution } from '../resolve';
import { compareLoads } from './comparison';
import { type Contest, contestsOf, type NameKey } from './contests';
import type { WhatIf } from './what-if';

const MOST_HANDOVERS = 50;

/** A name that another definition, or none, would answer to. */
export interface Handover extends NameKey {
  name: string;
  /** The winner's path; null when nothing loads. */
  before: string | null;
  after: string | null;
  /** What the name can do afterwards and could not before. Each completes "can …". */
  gained: string[];
}

/** What a what-if comes to. */
export interface Effects {
  handovers: Handover[];
  /** How many more names change hands than are listed. */
  unlisted: number;
  deleted: WhatIf['deleted'];
}

export function effectsOf(base: Resolution, whatIf: WhatIf): Effects {
  const earlier = contestsOf({ resolution: base, switchedOff: [], changes: [], deleted: [] });
  const later = contestsOf(whatIf);
  const changed = [...new Map([...earlier, ...later])].filter(
    ([key]) => earlier.get(key)?.winner?.path !== later.get(key)?.winner?.path,
  );

  function handoverOf([key, { kind, identity, name }]: [string, Contest]): Handover {
    const [before, after] = [earlier.get(key)?.winner, later.get(key)?.winner];
    const { gained } = compareLoads(
      before ? loadOf(base, before) : null,
      after ? loadOf(whatIf.resolution, after) : null,
    );
    const paths = { before: before?.path ?? null, after: after?.path ?? null };
    return { kind, identity, name, gained, ...paths };
  }

  return {
    handovers: changed.slice(0, MOST_HANDOVERS).map(handoverOf),
    unlisted: Math.max(changed.length - MOST_HANDOVERS, 0),
    deleted: whatIf.deleted,
  };
}
