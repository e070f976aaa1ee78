// The steps from which a host builds its ranking. Each takes the candidates of one kind, strongest
// first, and returns them in the same order with some statuses settled.

import { addToGroup } from '../util/groups';
import { folderOf } from '../workspace/paths';
import type { Declaration, Kind } from './declaration';
import type { Definition, Status } from './definition';
import { type Evidence, type Ruling, ruling, weakerOf } from './evidence';
import { isFolder, type Location } from './location';
import type { Reason } from './reason';

/** A definition in one of the host's locations, on its way to a status. */
export interface Candidate<Traits = unknown> {
  readonly definition: Definition<Traits>;
  readonly location: Location;
  /** The location's root, with any wildcard filled in. */
  readonly root: string;
}

export type Candidates<Traits = unknown> = readonly Candidate<Traits>[];

export type RankingStep<Options = unknown, Traits = unknown> = (
  candidates: Candidates<Traits>,
  options: Options,
) => Candidates<Traits>;

export function inSteps<Options, Traits>(
  ...steps: RankingStep<Options, Traits>[]
): RankingStep<Options, Traits> {
  return (candidates, options) => steps.reduce((ranked, step) => step(ranked, options), candidates);
}

/** For a host that ranks sub-agents and skills in different ways. */
export function byKind<Options, Traits>(
  steps: Record<Kind, RankingStep<Options, Traits>>,
): RankingStep<Options, Traits> {
  return (candidates, options) =>
    steps[candidates[0]?.location.kind ?? 'agent'](candidates, options);
}

export function isActive({ definition }: Candidate): boolean {
  return definition.status === 'active';
}

export function amended<Traits>(
  candidate: Candidate<Traits>,
  changes: Partial<Definition<Traits>>,
): Candidate<Traits> {
  return { ...candidate, definition: { ...candidate.definition, ...changes } };
}

/** Takes a candidate out of play, and so out of every list. */
export function settled<Traits>(
  candidate: Candidate<Traits>,
  status: Exclude<Status, 'active'>,
  reason: Reason,
  evidence: Evidence,
): Candidate<Traits> {
  const shadowedBy = 'winner' in reason ? reason.winner : null;
  const unlisted = { userInvocable: false, modelInvocable: false };
  return amended(candidate, { status, reason, evidence, shadowedBy, ...unlisted });
}

/** Skips it for what its reader held against it. */
export function refused<Traits>(candidate: Candidate<Traits>): Candidate<Traits> {
  const { refusal } = candidate.definition;
  if (!refusal) return candidate;
  const reason = { cause: refusal.cause, rule: refusal.text };
  return settled(candidate, 'skipped', reason, refusal.evidence);
}

/** Splits the candidates by the folder that they were found in, in the same order. */
export function byFolder<Traits>(candidates: Candidates<Traits>): Candidate<Traits>[][] {
  const folders = new Map<string, Candidate<Traits>[]>();
  for (const candidate of candidates) {
    addToGroup(folders, `${candidate.location.id} ${candidate.root}`, candidate);
  }
  return [...folders.values()];
}

interface Screening<Options, Traits> {
  /** True for a refusal that the host comes to only after it has settled the names. */
  comesLater?(declaration: Declaration<Traits>): boolean;
  /** Why the options leave a definition out, so that it hides nothing. */
  leavesOut?(declaration: Declaration<Traits>, options: Options): Ruling | null;
}

/** Takes out what the reader refuses and what the options leave out. */
export function screen<Options, Traits>({
  comesLater,
  leavesOut,
}: Screening<Options, Traits> = {}): RankingStep<Options, Traits> {
  return (candidates, options) =>
    candidates.map((candidate) => {
      if (!isActive(candidate)) return candidate;
      const { definition, location } = candidate;
      const off = (isFolder(location) && location.off?.ruling) || leavesOut?.(definition, options);
      if (definition.refusal && (off || !comesLater?.(definition))) return refused(candidate);
      if (!off) return candidate;
      return settled(
        candidate,
        'disabled',
        { cause: 'location-off', rule: off.text },
        off.evidence,
      );
    });
}

/** The first active candidate of each name. */
function winnersOf<Traits>(claims: Candidates<Traits>): Map<string, Candidate<Traits>> {
  const entries = claims
    .filter(isActive)
    .map((claim) => [claim.definition.identity, claim] as const);
  return new Map(entries.reverse());
}

/** Of two files with one name in one folder, keeps the one that the folder's order prefers. */
export function settleTwins<Traits>(candidates: Candidates<Traits>): Candidates<Traits> {
  return byFolder(candidates).flatMap((folder) => {
    const location = folder[0]?.location;
    if (!location || !isFolder(location)) return folder;
    const { winner: order, evidence, isRace } = location.twins;
    const winners = winnersOf(order === 'first' ? folder : folder.toReversed());
    // A link that wins loads the text of its target, so the target has not lost.
    for (const candidate of folder.filter(isActive)) {
      const { identity, path } = candidate.definition;
      if (winners.get(identity)?.definition.filePath === path) winners.set(identity, candidate);
    }
    return folder.map((candidate) => {
      const winner = winners.get(candidate.definition.identity);
      if (!winner || winner === candidate || !isActive(candidate)) return candidate;
      if (winner.definition.filePath === candidate.definition.filePath) {
        const link = { cause: 'link', sameFileAs: winner.definition.path } as const;
        return settled(candidate, 'skipped', link, evidence);
      }
      const { path } = winner.definition;
      const reason: Reason = isRace
        ? { cause: 'race', winner: path }
        : { cause: 'twin', winner: path, order };
      return settled(candidate, 'shadowed', reason, evidence);
    });
  });
}

/** Of the active candidates with one key, keeps the first. A null key competes with nothing. */
export function keepFirst<Traits>(
  candidates: Candidates<Traits>,
  keyOf: (candidate: Candidate<Traits>) => string | null,
  reasonOf: (winner: string) => Reason,
): Candidates<Traits> {
  const winners = new Map<string, string>();
  return candidates.map((candidate) => {
    const key = isActive(candidate) ? keyOf(candidate) : null;
    if (key === null) return candidate;
    const winner = winners.get(key);
    if (winner !== undefined) return settled(candidate, 'shadowed', reasonOf(winner), 'ran');
    winners.set(key, candidate.definition.path);
    return candidate;
  });
}

/** Notes on each active candidate that shares a key with another what comes of that. */
export function withNameClashes<Traits>(
  candidates: Candidates<Traits>,
  keyOf: (definition: Definition<Traits>) => string,
  describe: (otherPath: string) => string,
): Candidates<Traits> {
  const paths = new Map<string, string[]>();
  for (const { definition } of candidates.filter(isActive))
    addToGroup(paths, keyOf(definition), definition.path);
  return candidates.map((candidate) => {
    const { definition } = candidate;
    const other =
      isActive(candidate) && paths.get(keyOf(definition))?.find((path) => path !== definition.path);
    return other ? amended(candidate, { nameClash: ruling('ran', describe(other)) }) : candidate;
  });
}

/** Keeps the active candidate from the model or the user. */
export function hidden<Traits>(
  candidate: Candidate<Traits>,
  from: 'model' | 'user',
  why: Ruling,
): Candidate<Traits> {
  return from === 'model'
    ? amended(candidate, { hiddenFromModel: why, modelInvocable: false })
    : amended(candidate, { hiddenFromUser: why, userInvocable: false });
}

/** Skips what a folder holds beyond its cap. */
export function applyCaps<Traits>(candidates: Candidates<Traits>): Candidates<Traits> {
  return byFolder(candidates).flatMap((folder) => {
    const location = folder[0]?.location;
    if (!location || !isFolder(location) || !location.cap) return folder;
    const { count, ruling } = location.cap;
    const over = new Set(folder.filter(isActive).slice(count));
    const reason = { cause: 'over-limit', rule: ruling.text } as const;
    return folder.map((one) =>
      over.has(one) ? settled(one, 'skipped', reason, ruling.evidence) : one,
    );
  });
}

function placeName(location: Location): string {
  if (isFolder(location)) return `\`${location.root}/\``;
  return location.scope === 'built-in' ? 'a built-in' : `\`${location.label}\``;
}

function isOneRank(above: Location, below: Location): boolean {
  const isShared = isFolder(above) && above.sharesRank === true;
  return above === below || (isShared && folderOf(above.root) === folderOf(below.root));
}

interface Rivalry<Traits> {
  /** Why a definition loses its name to any other, whatever their ranks. */
  givesWay?(declaration: Declaration<Traits>): Ruling | undefined;
  /** The evidence that one location beats another, where it is not the weaker of their own. */
  evidenceFor?(winner: Location, loser: Location): Evidence;
}

/** Gives each name to the strongest definition, which replaces the others whole. */
export function replaceRivals<Traits>({
  givesWay,
  evidenceFor = (above, below) => weakerOf(above.evidence, below.evidence),
}: Rivalry<Traits> = {}): RankingStep<unknown, Traits> {
  function outranked(loser: Candidate<Traits>, above: Candidate): Candidate<Traits> {
    const rule = givesWay?.(loser.definition);
    const places: [string, string] | null = isOneRank(above.location, loser.location)
      ? null
      : [placeName(above.location), placeName(loser.location)];
    const evidence =
      rule?.evidence ?? (places ? evidenceFor(above.location, loser.location) : 'assumed');
    const winner = above.definition.path;
    return settled(
      loser,
      'shadowed',
      { cause: 'outranked', winner, places, rule: rule?.text },
      evidence,
    );
  }

  return (candidates) => {
    const isWeak = ({ definition }: Candidate<Traits>): number => (givesWay?.(definition) ? 1 : 0);
    const winners = winnersOf(candidates.toSorted((left, right) => isWeak(left) - isWeak(right)));
    return candidates.map((candidate) => {
      const { identity, status } = candidate.definition;
      const winner = winners.get(identity);
      if (!winner || winner === candidate) return candidate;
      if (status === 'shadowed') return amended(candidate, { shadowedBy: winner.definition.path });
      return status === 'active' ? outranked(candidate, winner) : candidate;
    });
  };
}

/** Makes one definition of each name, at the strongest file, by laying each over those below it. */
export function mergeRivals<Traits>(
  merge: (stronger: Definition<Traits>, weaker: Definition<Traits>) => Partial<Definition<Traits>>,
): RankingStep<unknown, Traits> {
  return (candidates) => {
    const winners = winnersOf(candidates);
    const merged = new Map<string, Candidate<Traits>>();
    for (const candidate of candidates.filter(isActive).reverse()) {
      const { definition } = candidate;
      const weaker = merged.get(definition.identity)?.definition;
      merged.set(
        definition.identity,
        weaker ? amended(candidate, merge(definition, weaker)) : candidate,
      );
    }
    return candidates.map((candidate) => {
      const { identity, status } = candidate.definition;
      const winner = winners.get(identity);
      if (winner && status === 'shadowed')
        return amended(candidate, { shadowedBy: winner.definition.path });
      if (!winner || status !== 'active') return candidate;
      if (winner === candidate) return merged.get(identity) ?? candidate;
      const reason = { cause: 'merged', winner: winner.definition.path } as const;
      return settled(candidate, 'shadowed', reason, candidate.location.evidence);
    });
  };
}

/** The active candidates in the order in which a host registers them: a replacement keeps its place. */
export function inRegistrationOrder<Traits>(candidates: Candidates<Traits>): Candidates<Traits> {
  const active = new Map(candidates.filter(isActive).map((one) => [one.definition.path, one]));
  const weakestFirst = byFolder(candidates).reverse().flat();
  const paths = weakestFirst.map(({ definition }) => definition.shadowedBy ?? definition.path);
  return [...new Set(paths)].flatMap((path) => active.get(path) ?? []);
}
