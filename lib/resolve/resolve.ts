import type { Location } from '../hosts/location';
import type { Kind } from '../hosts/reading';
import { oncePer } from '../workspace/once-per';
import type { Definition } from './definition';
import { discover } from './discover';
import { type Ranking, rank } from './rank';
import { otherReading, type Situation } from './situation';

export interface Resolution {
  situation: Situation;
  /** Where the host looks, strongest first within each kind. */
  locations: readonly Location[];
  /** Sub-agents, then skills, each by strength of location; then the near misses. */
  definitions: Definition[];
  /** The active definitions, in the order in which the host registers them. */
  catalog: Record<Kind, Definition[]>;
}

/** Finds, reads and ranks every definition. Unchanged files are not read again. */
export function resolve(situation: Situation): Resolution {
  const locations = situation.host.locations(situation.options, situation.files);
  const { candidates, nearMisses } = discover(situation, locations);

  function rankKind(kind: Kind): Ranking {
    const ofKind = candidates.filter(({ location }) => location.kind === kind);
    return rank(ofKind, locations, situation);
  }

  const [agents, skills] = [rankKind('agent'), rankKind('skill')];
  return {
    situation,
    locations,
    definitions: [...agents.definitions, ...skills.definitions, ...nearMisses],
    catalog: { agent: agents.catalog, skill: skills.catalog },
  };
}

/** The same workspace under the host's other reading; null for a host that has only one. */
export const underOtherReading = oncePer((resolution: Resolution): Resolution | null => {
  const situation = otherReading(resolution.situation);
  return situation && resolve(situation);
});

const byPath = oncePer(
  ({ definitions }: Resolution) =>
    new Map(definitions.toReversed().map((entry) => [entry.path, entry])),
);

/** The definition at a path. A sub-agent and a skill can share a built-in's path; `kind` picks. */
export function definitionAt(
  resolution: Resolution,
  path: string,
  kind?: Kind,
): Definition | undefined {
  const found = byPath(resolution).get(path);
  if (!found || !kind || found.kind === kind) return found;
  return resolution.definitions.find((entry) => entry.path === path && entry.kind === kind);
}
