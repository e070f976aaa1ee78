import type { HostOptions } from '../model/call';
import type { Configuration } from '../model/configuration';
import type { Kind } from '../model/declaration';
import type { Definition } from '../model/definition';
import { addToGroup } from '../util/groups';
import type { Situation } from './situation';

/** Positions in `definitions`. They outlast an edit that changes no ranking. */
export interface Positions {
  byPath: ReadonlyMap<string, number>;
  byIdentity: Record<Kind, ReadonlyMap<string, number[]>>;
}

export interface Resolution extends Omit<Configuration<HostOptions>, 'options'> {
  situation: Situation;
  /** Sub-agents, then skills, each by strength of location; then the near misses. */
  definitions: Definition[];
  /** The active definitions, in the order in which the host registers them. */
  catalog: Record<Kind, Definition[]>;
  positions: Positions;
}

export function positionsOf(definitions: readonly Definition[]): Positions {
  const byPath = new Map<string, number>();
  const byIdentity = { agent: new Map<string, number[]>(), skill: new Map<string, number[]>() };
  definitions.forEach(({ path, kind, identity }, position) => {
    if (!byPath.has(path)) byPath.set(path, position);
    addToGroup(byIdentity[kind], identity, position);
  });
  return { byPath, byIdentity };
}
