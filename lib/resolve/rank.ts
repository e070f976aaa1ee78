// Settles the status of every candidate of one kind. The order of the steps is the hosts' own.
import { type Ruling, ruling, weakerOf } from '../hosts/evidence';
import { isFolder, type Location, patternOf } from '../hosts/location';
import { addToGroup } from '../workspace/groups';
import { comparePaths, folderOf } from '../workspace/paths';
import type { Definition } from './definition';
import { type Candidate, setStatus } from './discover';
import type { Situation } from './situation';

function isInPlay({ definition }: Candidate): boolean {
  return definition.status === 'active';
}

function holdsName(candidate: Candidate): boolean {
  const { cause, refusal } = candidate.definition;
  return isInPlay(candidate) || (cause === refusal?.cause && refusal.holdsName === true);
}

/** Splits the candidates by the folder that they were found in, strongest folder first. */
function byFolder(candidates: readonly Candidate[], locations: readonly Location[]): Candidate[][] {
  const folders = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    addToGroup(folders, `${candidate.location.id} ${candidate.root}`, candidate);
  }
  const sortable = [...folders.values()].map((folder) => {
    const { location, root } = folder[0] as Candidate;
    const index = locations.indexOf(location);
    const rank = isFolder(location) && location.sharesRank ? index - 1 : index;
    return { folder, index, rank, owner: `${folderOf(root)}/` };
  });
  sortable.sort((a, b) => a.rank - b.rank || comparePaths(a.owner, b.owner) || a.index - b.index);
  return sortable.map(({ folder }) => folder);
}

function takeDown(victims: readonly Candidate[], culprit: Definition, why: string): void {
  for (const { definition } of victims.filter(isInPlay)) {
    const evidence = culprit.refusal?.spreads === 'location' ? 'assumed' : culprit.evidence;
    setStatus(definition, 'skipped', 'taken-down', ruling(evidence, `\`${culprit.path}\` ${why}`));
  }
}

/** Takes out what the reader refuses and what the options leave out. */
function screen(folder: readonly Candidate[], { host, options }: Situation): void {
  for (const { definition, location } of folder.filter(isInPlay)) {
    const { refusal } = definition;
    const off =
      (isFolder(location) && location.off?.ruling) || host.leavesOut?.(definition, options);
    if (refusal && (off || refusal.spreads !== 'later')) {
      setStatus(definition, 'skipped', refusal.cause, refusal);
      if (off) definition.refusal = { ...refusal, holdsName: false };
    } else if (off) {
      setStatus(definition, 'disabled', 'location-off', off);
    }
  }
  const crash = folder.find(({ definition }) => definition.refusal?.spreads === 'location');
  if (crash) takeDown(folder, crash.definition, 'crashes the listing of this whole folder.');
}

function dropRepeatedTargets(candidates: readonly Candidate[]): void {
  const seen = new Map<string | null, Definition>();
  for (const { definition, location } of candidates.filter(isInPlay)) {
    if (!isFolder(location) || !location.links.once) continue;
    const first = seen.get(definition.filePath) ?? definition;
    seen.set(definition.filePath, first);
    if (first === definition || first.identity === definition.identity) continue;
    const text = `It is the same file as \`${first.path}\`, which loads only once.`;
    setStatus(definition, 'skipped', 'link', ruling(location.links.evidence, text));
  }
}

/** Gives each name to the first candidate that claims it, and reports the others. */
function contest(
  candidates: readonly Candidate[],
  onLoss: (loser: Candidate, winner: Candidate) => void,
): Map<string, Candidate> {
  const winners = new Map<string, Candidate>();
  for (const candidate of candidates.filter(holdsName)) {
    const winner = winners.get(candidate.definition.identity);
    if (!winner) winners.set(candidate.definition.identity, candidate);
    else if (isInPlay(candidate)) onLoss(candidate, winner);
  }
  return winners;
}

function settleFolder(folder: readonly Candidate[]): void {
  const location = folder[0]?.location;
  if (!location || !isFolder(location)) return;
  const { twins, cap } = location;
  contest(twins.winner === 'first' ? folder : folder.toReversed(), ({ definition }, winner) => {
    const { path } = winner.definition;
    const text = `\`${path}\` has the same name in the same place, where the ${twins.winner} path in order wins.`;
    setStatus(definition, 'shadowed', 'twin', ruling(twins.evidence, text));
    definition.shadowedBy = path;
  });
  if (!cap) return;
  for (const { definition } of folder.filter(isInPlay).slice(cap.count)) {
    setStatus(definition, 'skipped', 'over-limit', cap.ruling);
  }
}

function whyOutranked(loser: Candidate, winner: Candidate, { host }: Situation): Ruling {
  const holder = `\`${winner.definition.path}\` has the same name`;
  const { yields } = loser.definition;
  if (yields) return ruling(yields.evidence, `${holder}. ${yields.text}`);
  const [above, below] = [winner.location, loser.location];
  if (above === below || locationsShareRank(above, below)) {
    return ruling('assumed', `${holder}, and plugins rank in the order of their paths.`);
  }
  const evidence = host.orderEvidence?.(above, below) ?? weakerOf(above.evidence, below.evidence);
  return ruling(evidence, `${holder}, and ${placeName(above)} outranks ${placeName(below)}.`);
}

function locationsShareRank(above: Location, below: Location): boolean {
  return (
    isFolder(above) && above.sharesRank === true && folderOf(above.root) === folderOf(below.root)
  );
}

function placeName(location: Location): string {
  if (isFolder(location)) return `\`${location.root}/\``;
  return location.scope === 'built-in' ? 'a built-in' : `\`${location.label}\``;
}

/** The winners in the order in which a host registers them: a replacement keeps its place. */
function registrationOrder(folders: Candidate[][], winners: Map<string, Candidate>): Candidate[] {
  const ordered = new Set<Candidate>();
  for (const { definition } of folders.toReversed().flat()) {
    const winner = winners.get(definition.identity);
    const tookPart = definition.status === 'shadowed' || definition === winner?.definition;
    if (winner && tookPart) ordered.add(winner);
  }
  return [...ordered];
}

function crashWhileRegistering(registered: readonly Candidate[]): void {
  const index = registered.findIndex(({ definition }) => definition.refusal?.spreads === 'later');
  const culprit = registered[index]?.definition;
  if (!culprit?.refusal) return;
  setStatus(culprit, 'skipped', culprit.refusal.cause, culprit.refusal);
  const later = registered.slice(index).filter(({ location }) => isFolder(location));
  takeDown(later, culprit, 'is registered before it and throws, which loses all that follow.');
}

function settleNames(active: readonly Definition[]): void {
  const taken = new Set(active.map(({ identity }) => identity));
  for (const definition of active) {
    if (!definition.yieldsName || definition.name === definition.identity) continue;
    if (taken.has(definition.name)) definition.name = definition.identity;
    taken.add(definition.name);
  }
}

function explain({ definition, location }: Candidate, winners: Map<string, Candidate>): void {
  const { status, lingers } = definition;
  const isActive = status === 'active';
  if (isActive) {
    const found = isFolder(location) ? `matches \`${patternOf(location)}\`` : 'needs no file';
    definition.reason = `It ${found}, and nothing stronger has its name.`;
    definition.evidence = location.evidence;
  }
  if (status === 'shadowed') {
    definition.shadowedBy =
      winners.get(definition.identity)?.definition.path ?? definition.shadowedBy;
  }
  const lingersIn = status === 'disabled' || definition.cause === 'link' ? null : lingers;
  definition.userInvocable = (isActive || lingersIn === 'menu') && !definition.hiddenFromUser;
  definition.modelInvocable = (isActive || lingersIn === 'model') && !definition.hiddenFromModel;
}

export interface Ranking {
  /** Every candidate, strongest location first. */
  definitions: Definition[];
  /** The active ones, in the order in which the host registers them. */
  catalog: Definition[];
}

export function rank(
  candidates: readonly Candidate[],
  locations: readonly Location[],
  situation: Situation,
): Ranking {
  const { host, options } = situation;
  const folders = byFolder(candidates, locations);
  const ranked = folders.flat();
  for (const folder of folders) screen(folder, situation);
  dropRepeatedTargets(ranked);
  for (const folder of folders) settleFolder(folder);

  const claims = [
    ...ranked.filter(({ definition }) => !definition.yields),
    ...ranked.filter(({ definition }) => definition.yields),
  ];
  const winners = contest(claims, (loser, winner) => {
    setStatus(loser.definition, 'shadowed', 'outranked', whyOutranked(loser, winner, situation));
  });
  const registered = registrationOrder(folders, winners);
  crashWhileRegistering(registered);
  for (const { definition } of registered.filter(isInPlay)) {
    const off = host.disables?.(definition.kind, definition, options);
    if (off) setStatus(definition, 'disabled', 'turned-off', off);
  }

  const definitionOf = ({ definition }: Candidate): Definition => definition;
  settleNames(ranked.filter(isInPlay).map(definitionOf));
  for (const candidate of ranked) explain(candidate, winners);
  return {
    definitions: ranked.map(definitionOf),
    catalog: registered.filter(isInPlay).map(definitionOf),
  };
}
