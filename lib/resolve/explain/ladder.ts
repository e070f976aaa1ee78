import type { MergedField } from '../../model/declaration';
import type { Definition } from '../../model/definition';
import type { Evidence, Ruling } from '../../model/evidence';
import { isFolder, type Location, patternOf } from '../../model/location';
import type { Edit } from '../../workspace/what-if-steps';
import { type Contest, contestsOf, keyOf, type NameKey } from './contests';
import { entryOf, type LadderEntry } from './ladder-entry';
import { overrideIn } from './offers';
import { isLookedIn } from './overview';
import type { WhatIf } from './what-if';

/** A generated workspace can give thousands of files one name. */
const MOST_ENTRIES = 20;

export interface Entries {
  entries: LadderEntry[];
  /** How many more there are than are listed. */
  unlisted: number;
}

/** One place that the host looks. */
export interface Rung extends Entries {
  locationId: string;
  /** From 1, the strongest. Places that form one rank share a number. */
  rank: number;
  label: string;
  pattern: string;
  evidence: Evidence;
  isFolder: boolean;
  /** Why the host's options take this place out of play. */
  off: Ruling | null;
  /** On an empty rung, the edit that puts a definition of this name there. */
  override: Edit | null;
}

export interface Ladder extends NameKey {
  name: string;
  hostId: string;
  hostName: string;
  /** The answer in one sentence. Text in backticks is code. */
  headline: string;
  /** Where the result is made of several definitions: each field, and where it comes from. */
  merged: MergedField[];
  /** Set when an assumed rule decides who has the name. */
  restsOnAssumption: boolean;
  rungs: Rung[];
  nearMisses: Entries;
}

/** Which ladder to show: that of the file at `path` if there is one, or else that of `name`. */
export interface Focus {
  path: string | null;
  name: NameKey | null;
}

function entriesIn(whatIf: WhatIf, { claimants, winner }: Contest, id: string | null): Entries {
  const here = claimants
    .filter(({ locationId }) => locationId === id)
    .sort((a, b) => Number(b === winner) - Number(a === winner));
  return {
    entries: here.slice(0, MOST_ENTRIES).map((definition) => entryOf(whatIf, definition, winner)),
    unlisted: Math.max(here.length - MOST_ENTRIES, 0),
  };
}

function rungsOf(whatIf: WhatIf, contest: Contest): Rung[] {
  const { resolution } = whatIf;
  const model = contest.winner ?? contest.claimants[0];
  const isShown = (location: Location): boolean =>
    location.kind === contest.kind &&
    (isLookedIn(location) || contest.claimants.some((entry) => entry.locationId === location.id));
  let rank = 0;
  return resolution.locations.filter(isShown).map((location) => {
    const folder = isFolder(location) ? location : null;
    const found = entriesIn(whatIf, contest, location.id);
    if (!folder?.sharesRank) rank++;
    return {
      ...found,
      locationId: location.id,
      rank,
      label: location.label,
      pattern: patternOf(location),
      evidence: location.evidence,
      isFolder: folder !== null,
      off: folder?.off?.ruling ?? null,
      override: found.entries.length === 0 ? overrideIn(resolution, model, location) : null,
    };
  });
}

function headlineOf({ resolution }: WhatIf, { winner, claimants }: Contest): string {
  const host = resolution.situation.host.name;
  if (resolution.failure)
    return `${host} does not start, so nothing runs. ${resolution.failure.text}`;
  if (!winner) return `${host} loads nothing of this name.`;
  const staying = claimants.filter(({ status }) => status === 'active').length;
  if (staying > 1) return `${host} keeps all ${staying} of this name, and none hides another.`;
  const { scope } = resolution.locations.find(({ id }) => id === winner.locationId) ?? {};
  const subject = scope === 'built-in' ? 'its built-in' : `\`${winner.path}\``;
  const causes = claimants
    .filter(({ status }) => status === 'shadowed')
    .map(({ reason }) => reason.cause);
  const others = causes.length === 1 ? 'one other' : `${causes.length} others`;
  if (causes.length === 0) return `${host} uses ${subject}.`;
  if (causes.includes('race'))
    return `${host} usually uses ${subject}, but it is a race with ${others}.`;
  return causes.includes('merged')
    ? `${host} lays ${subject} over ${others}, field by field.`
    : `${host} uses ${subject}, which hides ${others}.`;
}

function isAssumedLoss({ status, reason, evidence }: Definition, { winner }: Contest): boolean {
  const isRanked = reason.cause !== 'found' && reason.cause !== 'switched-off';
  // A skipped file would not have beaten the winner.
  return evidence === 'assumed' && isRanked && (status === 'shadowed' || winner === null);
}

export function ladderOf(whatIf: WhatIf, contest: Contest): Ladder {
  const { kind, identity, name, winner, claimants } = contest;
  const { host } = whatIf.resolution.situation;
  return {
    kind,
    identity,
    name,
    hostId: host.id,
    hostName: host.name,
    headline: headlineOf(whatIf, contest),
    merged: winner?.merged ?? [],
    restsOnAssumption: claimants.some((claimant) => isAssumedLoss(claimant, contest)),
    rungs: rungsOf(whatIf, contest),
    nearMisses: entriesIn(whatIf, contest, null),
  };
}

/** With nothing in focus, the first name that has a file; null when there are no names at all. */
export function ladderInFocus(whatIf: WhatIf, { path, name }: Focus): Ladder | null {
  const contests = contestsOf(whatIf);
  const all = [...contests.values()];
  const holding = (isWanted: (definition: Definition) => boolean): Contest | undefined =>
    all.find(({ claimants }) => claimants.some(isWanted));
  const contest =
    holding(
      (definition) => path !== null && [definition.path, definition.filePath].includes(path),
    ) ??
    (name && contests.get(keyOf(name))) ??
    holding(({ filePath }) => filePath !== null) ??
    all[0];
  return contest ? ladderOf(whatIf, contest) : null;
}
