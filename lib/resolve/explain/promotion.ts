import type { Definition } from '../../model/definition';
import type { Transfer, WhatIfStep } from '../../workspace/what-if-steps';
import { definitionAt, type Resolution } from '../resolve';
import { transferTo } from './offers';
import { whatIfOf } from './what-if';

/** Each rival costs a resolution of the whole workspace. */
const MOST_RIVALS = 10;

export interface Promotion {
  /** The whole what-if, the earlier steps included. */
  steps: readonly WhatIfStep[];
  /** Where the definition is after them. */
  path: string;
}

/** A move to the strongest free place in its own scope, where the same people have it as before. */
function moveUp(resolution: Resolution, loser: Definition): Transfer | undefined {
  const { locations } = resolution;
  const own = locations.findIndex(({ id }) => id === loser.locationId);
  return locations
    .slice(0, own)
    .filter(({ kind, scope }) => kind === loser.kind && scope === locations[own]?.scope)
    .flatMap((location) => transferTo(resolution, loser, location, 'move') ?? [])
    .at(0);
}

/**
 * A what-if in which the shadowed definition at `path` wins. A move loses nothing, so rivals are
 * switched off only until one would do. Null when neither helps.
 */
export function promotionOf(
  base: Resolution,
  earlier: readonly WhatIfStep[],
  path: string,
): Promotion | null {
  let steps = earlier;
  for (let rivals = 0; rivals <= MOST_RIVALS; rivals++) {
    const { resolution } = whatIfOf(base, steps);
    const definition = definitionAt(resolution, path);
    if (definition?.status === 'active') return { steps, path };
    if (!definition?.shadowedBy) return null;

    const move = moveUp(resolution, definition);
    if (move) {
      const moved = definitionAt(whatIfOf(base, [...steps, move]).resolution, move.to);
      const wins = moved?.status === 'active' && moved.identity === definition.identity;
      if (wins) return { steps: [...steps, move], path: move.to };
    }
    if (!definitionAt(resolution, definition.shadowedBy)?.filePath) return null;
    steps = [...steps, { type: 'file-off', path: definition.shadowedBy }];
  }
  return null;
}
