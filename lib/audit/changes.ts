// What each definition has gained and lost since an earlier state of its project.

import { isBuiltIn } from '../model/location';
import { resolve } from '../resolve/resolve';
import type { Part } from '../session/session';
import type { DiskFiles } from '../workspace/files';
import { comparePaths, isInHome } from '../workspace/paths';
import { onceForAllHosts } from './across-hosts';
import { askedOf, unreadIn } from './audit';
import { autorunDifferences, holderDifferences } from './compare';
import { type Difference, describeDifference, isGain } from './difference';
import { MAIN_AGENT_PATH } from './holders';
import { type Inspected, type Inspection, inspect } from './inspect';
import { pairedHolders, pairedInspections } from './pairing';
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

/** Settings reach all that a session has, so who asks about any of those is told of it all. */
function ownershipIn(
  { collection, owns, resolution }: Part,
  isAsked: (path: string) => boolean,
): (path: string) => boolean {
  const isWhole =
    !collection &&
    (owns(MAIN_AGENT_PATH) ||
      [...resolution.sources].some(([path, report]) => report && owns(path)));
  return (path) => owns(path) || (isWhole && (!isInHome(path) || isAsked(path)));
}

function changesOfReading(
  before: Inspection,
  after: Inspection,
  isAsked: (path: string) => boolean,
): Found[] {
  const { part } = after;
  const { host } = part.resolution.situation;
  const isOwn = ownershipIn(part, isAsked);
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

  const ofHolders = pairedHolders(before, after).flatMap(([was, is]): Found[] => {
    const { path, name, kind } = (is ?? (was as Inspected)).definition;
    if (!isOwn(path) && !(was && before.part.owns(was.definition.path))) return [];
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
    const isShown = part.collection !== null || isOwn(path) || before.part.owns(path);
    return isShown ? { ...found(difference), path, name: null, whole: null } : [];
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
  const own = changesOfReading(before, after, isAsked);
  const told = new Set(own.map(({ path, what }) => `${path} ${what}`));
  const reading = after.other?.part.resolution.situation.options.reading;
  const source = reading === 'source' ? 'published source' : 'documentation';
  const other =
    before.other && after.other ? changesOfReading(before.other, after.other, isAsked) : [];
  return [
    ...own,
    ...other
      .filter(({ path, what }) => !told.has(`${path} ${what}`))
      .map((change) => ({ ...change, what: `${change.what}, going by the host's ${source}` })),
    ...newlyUnread(before, after),
  ];
}

/** The same session on other files. A host that is not in use there has only its own agents. */
async function sessionOn({ part }: Inspection, files: DiskFiles): Promise<Inspection> {
  const isPackage = !part.collection && part.situation.visible !== undefined;
  const situation = {
    ...part.situation,
    files,
    visible: isPackage ? undefined : [],
    installation: undefined,
  };
  const bare = await inspect({ ...part, situation, resolution: resolve(situation) });
  if (isPackage) return bare;

  const emptied = (inspection: Inspection): Inspection => ({
    ...inspection,
    holders: inspection.holders.filter(({ definition }) =>
      isBuiltIn(definition),
    ) as Inspection['holders'],
    autoruns: [],
  });
  return { ...emptied(bare), other: bare.other && emptied(bare.other) };
}

export async function changesSince(
  earlier: Earlier,
  now: readonly Inspection[],
  files: DiskFiles,
): Promise<AuditChanges> {
  const isAsked = askedOf(now);
  const found: Found[][] = [];
  for (const [was, is] of pairedInspections(earlier.inspections, now)) {
    const before = was ?? (await sessionOn(is as Inspection, earlier.files));
    const after = is ?? (await sessionOn(before, files));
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
