import type { Kind } from '../model/declaration';
import type { Definition } from '../model/definition';
import { type Ruling, ruling } from '../model/evidence';
import { isFolder, type Location } from '../model/location';
import {
  byFolder,
  type Candidate,
  type Candidates,
  inRegistrationOrder,
  isActive,
  settled,
} from '../model/ranking';
import type { DiskFiles } from '../workspace/files';
import { comparePaths, folderOf } from '../workspace/paths';
import { discover } from './discover';
import { patched } from './patch';
import { positionsOf, type Resolution } from './resolution';
import { otherReading, type Situation } from './situation';

export type { Resolution };

/** Strongest folder first. Where two locations share a rank, their plugins' folders order them. */
function byStrength(candidates: Candidates, locations: readonly Location[]): Candidates {
  const folders = byFolder(candidates).map((folder) => {
    const { location, root } = folder[0] as Candidate;
    const index = locations.indexOf(location);
    const rank = isFolder(location) && location.sharesRank ? index - 1 : index;
    return { folder, index, rank, owner: `${folderOf(root)}/` };
  });
  folders.sort((a, b) => a.rank - b.rank || comparePaths(a.owner, b.owner) || a.index - b.index);
  return folders.flatMap(({ folder }) => folder);
}

/** The options turn off a name's winner, and no other definition takes its place. */
function turnedOff(candidate: Candidate, { host, options }: Situation): Candidate {
  const { definition } = candidate;
  const off = isActive(candidate) && host.disables?.(definition.kind, definition, options);
  if (!off) return candidate;
  return settled(candidate, 'disabled', { cause: 'turned-off', rule: off.text }, off.evidence);
}

function failureAmong(candidates: Candidates): Ruling | null {
  for (const { definition } of candidates) {
    const { path, refusal, reason } = definition;
    if (!refusal?.stopsHost || reason.cause !== refusal.cause) continue;
    return ruling(refusal.evidence, `In \`${path}\`: ${refusal.text}`);
  }
  return null;
}

/** Configures the host, then finds, reads and ranks every definition. No file is read twice. */
export function resolve(given: Situation): Resolution {
  const { host, choices, files } = given;
  const { options, ...configuration } = host.configure(choices, files);
  const { locations } = configuration;
  const situation = { ...given, options };
  const { candidates, nearMisses } = discover(situation, locations);

  const [agents = [], skills = []] = (['agent', 'skill'] as const).map((kind) => {
    const ofKind = candidates.filter(({ location }) => location.kind === kind);
    return host
      .rank(byStrength(ofKind, locations), options)
      .map((candidate) => turnedOff(candidate, situation));
  });
  const definitionsOf = (list: Candidates): Definition[] =>
    list.map(({ definition }) => definition);
  const definitions = [...definitionsOf(agents), ...definitionsOf(skills), ...nearMisses];
  const catalog = {
    agent: definitionsOf(inRegistrationOrder(agents)),
    skill: definitionsOf(inRegistrationOrder(skills)),
  };
  const positions = positionsOf(definitions);
  const failure = configuration.failure ?? failureAmong(agents);
  return { ...configuration, failure, situation, definitions, catalog, positions };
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
