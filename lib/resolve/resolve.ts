import type { Kind } from '../hosts/reading';
import type { DiskFiles } from '../workspace/files';
import type { Definition } from './definition';
import { discover } from './discover';
import { patched } from './patch';
import { type Ranking, rank } from './rank';
import { positionsOf, type Resolution } from './resolution';
import { otherReading, type Situation } from './situation';

export type { Resolution };

/** Finds, reads and ranks every definition. Unchanged files are not read again. */
export function resolve(situation: Situation): Resolution {
  const locations = situation.host.locations(situation.options, situation.files);
  const { candidates, nearMisses } = discover(situation, locations);

  function rankKind(kind: Kind): Ranking {
    const ofKind = candidates.filter(({ location }) => location.kind === kind);
    return rank(ofKind, locations, situation);
  }

  const [agents, skills] = [rankKind('agent'), rankKind('skill')];
  const definitions = [...agents.definitions, ...skills.definitions, ...nearMisses];
  const catalog = { agent: agents.catalog, skill: skills.catalog };
  return { situation, locations, definitions, catalog, positions: positionsOf(definitions) };
}

const others = new WeakMap<Resolution, Resolution>();

/** The same workspace under the host's other reading; null for a host that has only one. */
export function underOtherReading(resolution: Resolution): Resolution | null {
  const situation = otherReading(resolution.situation);
  if (!situation) return null;
  const other = others.get(resolution) ?? resolve(situation);
  others.set(resolution, other);
  return other;
}

/** As `resolve`, where `files` differ from the previous ones at `path` alone. Mostly far quicker. */
export function resolveAfterEdit(previous: Resolution, files: DiskFiles, path: string): Resolution {
  const next = patched(previous, files, path) ?? resolve({ ...previous.situation, files });
  const other = others.get(previous);
  const nextOther = other && patched(other, files, path);
  if (nextOther) others.set(next, nextOther);
  return next;
}

/** The definition at a path. A sub-agent and a skill can share a built-in's path; `kind` picks. */
export function definitionAt(
  { definitions, positions }: Resolution,
  path: string,
  kind?: Kind,
): Definition | undefined {
  const found = definitions[positions.byPath.get(path) ?? -1];
  if (!found || !kind || found.kind === kind) return found;
  return definitions.find((entry) => entry.path === path && entry.kind === kind);
}

/** Every definition of this kind and name, by strength of location. */
export function namesakesOf(
  { kind, identity }: Pick<Definition, 'kind' | 'identity'>,
  { definitions, positions }: Resolution,
): Definition[] {
  const found = positions.byIdentity[kind].get(identity) ?? [];
  return found.map((position) => definitions[position] as Definition);
}
