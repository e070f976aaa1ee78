// What each definition has gained and lost since an earlier state of its project.

import type { Definition } from '../model/definition';
import { isBuiltIn } from '../model/location';
import { resolve } from '../resolve/resolve';
import type { Part } from '../session/session';
import type { DiskFiles } from '../workspace/files';
import { comparePaths } from '../workspace/paths';
import { onceForAllHosts } from './across-hosts';
import { askedOf, unreadIn } from './audit';
import { autorunDifferences, holderDifferences } from './compare';
import { type Difference, describeDifference, isGain } from './difference';
import { isUnread, MAIN_AGENT_PATH, mayRun } from './holders';
import { folderOfPart, type Inspected, type Inspection, inspect } from './inspect';
import { type Spot, spotAt, spotOfRuling } from './spots';

export interface AuditChange {
  hosts: string[];
  /** The definition that has it now, or the settings file that does. */
  path: string;
  /** Null for a settings file. */
  name: string | null;
  /** Set when the definition as a whole came or went. */
  whole: 'new' | 'removed' | null;
  /** Follows the name. Text in backticks is code. */
  what: string;
  /** The line that decides it now. */
  spot: Spot | null;
}

export interface AuditChanges {
  gains: AuditChange[];
  losses: AuditChange[];
}

/** The project as it was. */
export interface Earlier {
  inspections: readonly Inspection[];
  files: DiskFiles;
}

interface Found extends AuditChange {
  isGain: boolean;
}

type Side = Pick<Inspection, 'holders' | 'autoruns' | 'part'>;

function isInEffect({ definition, autoruns }: Inspected): boolean {
  return mayRun(definition) || isUnread(definition) || autoruns.length > 0;
}

/** A name is what a call reaches, so it comes first. A file keeps its place when it is renamed inside. */
function paired(before: Side, after: Side): [Inspected | undefined, Inspected | undefined][] {
  const left = new Set(before.holders.filter(isInEffect));
  const partners = new Map<Inspected, Inspected>();
  const now = after.holders.filter(isInEffect);
  const keys: ((definition: Definition) => string)[] = [
    ({ kind, identity, path }) => `${kind} ${identity} ${path}`,
    ({ kind, identity }) => `${kind} ${identity}`,
    ({ path }) => path,
  ];
  for (const keyOf of keys) {
    const byKey = new Map(Array.from(left, (holder) => [keyOf(holder.definition), holder]));
    for (const holder of now.filter((one) => !partners.has(one))) {
      const partner = byKey.get(keyOf(holder.definition));
      if (partner && left.delete(partner)) partners.set(holder, partner);
    }
  }
  return [
    ...now.map((holder): [Inspected | undefined, Inspected] => [partners.get(holder), holder]),
    ...Array.from(left, (holder): [Inspected, undefined] => [holder, undefined]),
  ];
}

function spotOfDifference(
  { resolution }: Part,
  holder: Inspected | undefined,
  difference: Difference,
): Spot | null {
  const { files } = resolution.situation;
  if (difference.type === 'autorun') {
    return difference.change === 'gone' ? null : spotAt(files, difference.autorun.origin);
  }
  if (!holder) return null;
  if (difference.type === 'use')
    return spotOfRuling(resolution, holder.definition, difference.ruling);
  const ruling = difference.type === 'power' ? holder.abilities[difference.power].ruling : {};
  return spotOfRuling(resolution, holder.definition, ruling);
}

function changesBetween(before: Side, after: Side, isAsked: (path: string) => boolean): Found[] {
  const { part } = after;
  const { host } = part.resolution.situation;
  const [mainBefore, mainAfter] = [before.holders[0], after.holders[0]];
  const ofSession = new Set(holderDifferences(host, mainBefore, mainAfter).map(describeDifference));

  function found(
    difference: Difference,
    holder?: Inspected,
  ): Omit<Found, 'path' | 'name' | 'whole'> {
    const spot = spotOfDifference(part, holder, difference);
    return {
      hosts: [host.id],
      what: describeDifference(difference),
      spot,
      isGain: isGain(difference),
    };
  }

  const ofHolders = paired(before, after).flatMap(([was, is]): Found[] => {
    const { path, name, kind } = (is ?? (was as Inspected)).definition;
    const isOwn = (holder?: Inspected): boolean =>
      holder !== undefined &&
      (isBuiltIn(holder.definition) ? part.owns : isAsked)(holder.definition.path);
    if (!isOwn(is) && !(was && before.part.owns(was.definition.path))) return [];
    // A skill works with the main agent's tools, so only what it adds to those is its own.
    const main = is ? mainAfter : mainBefore;
    const whole: Found['whole'] = (!was && 'new') || (!is && 'removed') || null;
    return holderDifferences(host, was, is, kind === 'skill' ? main : undefined)
      .map((difference) => ({ ...found(difference, is), path, name, whole }))
      .filter(
        ({ what, isGain }) =>
          (is || !isGain) && (was || isGain) && !(kind === 'skill' && ofSession.has(what)),
      );
  });

  const ofSettings = autorunDifferences(before.autoruns, after.autoruns).flatMap((difference) => {
    const { path } = (difference as Difference & { type: 'autorun' }).autorun.origin;
    const isOwn =
      part.collection !== null ||
      isAsked(path) ||
      before.part.owns(path) ||
      part.owns(MAIN_AGENT_PATH);
    return isOwn ? { ...found(difference), path, name: null, whole: null } : [];
  });
  return [...ofHolders, ...ofSettings];
}

function newlyUnread(before: Inspection, after: Inspection): Found[] {
  const known = new Set(unreadIn(before).map((one) => JSON.stringify(one)));
  const hosts = [after.part.situation.host.id];
  return unreadIn(after)
    .filter((one) => after.part.owns(one.path) && !known.has(JSON.stringify(one)))
    .map(({ path, text }) => {
      const what = describeDifference({ type: 'unread', text });
      return { hosts, path, name: null, whole: null, what, spot: null, isGain: true };
    });
}

function changesOfPart(
  before: Inspection,
  after: Inspection,
  isAsked: (path: string) => boolean,
): Found[] {
  const own = changesBetween(before, after, isAsked);
  const told = new Set(own.map(({ path, what }) => `${path} ${what}`));
  const reading = after.other?.part.resolution.situation.options.reading;
  const source = reading === 'source' ? 'published source' : 'documentation';
  const other =
    before.other && after.other ? changesBetween(before.other, after.other, isAsked) : [];
  return [
    ...own,
    ...other
      .filter(({ path, what }) => !told.has(`${path} ${what}`))
      .map((change) => ({ ...change, what: `${change.what}, going by the host's ${source}` })),
    ...newlyUnread(before, after),
  ];
}

/** A session where the project had none: the host's own agents under those files' settings. */
async function bareSession({ part }: Inspection, files: DiskFiles): Promise<Inspection> {
  const situation = { ...part.situation, files, visible: [], installation: undefined };
  const bare = await inspect({ ...part, situation, resolution: resolve(situation) });
  const emptied = (inspection: Inspection): Inspection => ({
    ...inspection,
    holders: inspection.holders.filter(({ definition }) =>
      isBuiltIn(definition),
    ) as Inspection['holders'],
    autoruns: [],
  });
  return { ...emptied(bare), other: bare.other && emptied(bare.other) };
}

function keyOfPart({ part }: Inspection): string {
  return JSON.stringify([part.situation.host.id, part.collection?.type, folderOfPart(part)]);
}

export async function changesSince(
  earlier: Earlier,
  now: readonly Inspection[],
  files: DiskFiles,
): Promise<AuditChanges> {
  const [then, current] = [earlier.inspections, now].map(
    (inspections) => new Map(inspections.map((one) => [keyOfPart(one), one])),
  ) as [Map<string, Inspection>, Map<string, Inspection>];
  const isAsked = askedOf(now);
  const found: Found[][] = [];
  for (const [key, either] of new Map([...then, ...current])) {
    const before = then.get(key) ?? (await bareSession(either, earlier.files));
    const after = current.get(key) ?? (await bareSession(either, files));
    found.push(changesOfPart(before, after, isAsked));
  }

  const changes = onceForAllHosts(found.flat(), ({ path, what }) => [path, what]).sort(
    (left, right) =>
      Number(isBuiltIn(left)) - Number(isBuiltIn(right)) || comparePaths(left.path, right.path),
  );
  const those = (wanted: boolean): AuditChange[] =>
    changes.flatMap(({ isGain, ...change }) => (isGain === wanted ? change : []));
  return { gains: those(true), losses: those(false) };
}
