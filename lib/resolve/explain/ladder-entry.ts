import type { ReadingId } from '../../model/call';
import type { Definition, Status } from '../../model/definition';
import type { Evidence } from '../../model/evidence';
import { isFolder } from '../../model/location';
import { describeReason } from '../../model/reason';
import { textAt } from '../../workspace/files';
import { folderOf } from '../../workspace/paths';
import type { Transfer } from '../../workspace/what-if-steps';
import { type Load, loadOf, loadReport } from '../load-report';
import type { Resolution } from '../resolve';
import { type Comparison, compareLoads } from './comparison';
import { rescueOf, transferTo } from './offers';
import type { WhatIf } from './what-if';

export interface StatusLine {
  status: Status;
  /** What it loads as, or why it does not. Text in backticks is code. */
  text: string;
  evidence: Evidence;
}

/** A loser beside the winner: `before` is the loser's side, and the gains are the winner's. */
export interface Rivalry extends Comparison {
  /** Null unless both have a file. */
  texts: { before: string; after: string } | null;
}

/** One definition on a ladder. */
export interface LadderEntry extends StatusLine {
  path: string;
  filePath: string | null;
  /** Set when it is shadowed, and some of its fields live on in the winner. */
  isMerged: boolean;
  /** Null when it cannot be switched off by itself. */
  isOn: boolean | null;
  rivalry: Rivalry | null;
  otherReading: (StatusLine & Comparison & { reading: ReadingId | null }) | null;
  moves: { locationId: string; label: string; step: Transfer }[];
  /** For a near miss: where the host would find it, and the move there unless that is taken. */
  belongsAt: string | null;
  rescue: Transfer | null;
}

function statusLineOf({ definition, headline, access }: Load): StatusLine {
  const { status, reason, evidence } = definition;
  if (status !== 'active') return { status, text: describeReason(reason), evidence };
  const blocked = access?.blocked ?? definition.unreachable ?? definition.nameClash;
  return blocked
    ? { status, text: `${headline}. ${blocked.text}`, evidence: blocked.evidence }
    : { status, text: `${headline}.`, evidence };
}

function rivalryOf(resolution: Resolution, loser: Load, winner: Definition): Rivalry {
  const [before, after] = [loser.definition, winner].map(({ filePath }) =>
    textAt(resolution.situation.files, filePath ?? ''),
  );
  const comparison = compareLoads(loser, loadOf(resolution, winner));
  const hasTexts = typeof before === 'string' && typeof after === 'string';
  return { ...comparison, texts: hasTexts ? { before, after } : null };
}

function otherReadingOf(resolution: Resolution, load: Load): LadderEntry['otherReading'] {
  const { path, filePath } = load.definition;
  const other = filePath === null ? null : loadReport(resolution, path)?.otherReading;
  if (!other) return null;
  return { reading: other.reading, ...statusLineOf(other), ...compareLoads(load, other) };
}

function movesOf(resolution: Resolution, definition: Definition): LadderEntry['moves'] {
  return resolution.locations.flatMap((location) => {
    const step =
      location.kind === definition.kind && transferTo(resolution, definition, location, 'move');
    return step ? [{ locationId: location.id, label: location.label, step }] : [];
  });
}

export function entryOf(
  whatIf: WhatIf,
  definition: Definition,
  winner: Definition | null,
): LadderEntry {
  const { resolution, switchedOff } = whatIf;
  const { files } = resolution.situation;
  const { path, filePath, status } = definition;
  const load = loadOf(resolution, definition);
  const location = resolution.locations.find(({ id }) => id === definition.locationId);
  const isOff = switchedOff.includes(definition);
  const standsAlone = files.has(path) || files.has(folderOf(path));
  const losesToWinner =
    status === 'shadowed' && winner !== null && definition.reason.cause !== 'merged';
  return {
    ...statusLineOf(load),
    path,
    filePath: filePath ?? (location && !isFolder(location) ? (location.file ?? null) : null),
    isMerged: definition.reason.cause === 'merged',
    isOn: isOff || standsAlone ? !isOff : null,
    rivalry: losesToWinner ? rivalryOf(resolution, load, winner) : null,
    otherReading: otherReadingOf(resolution, load),
    moves: standsAlone ? movesOf(resolution, definition) : [],
    belongsAt: isOff ? null : definition.belongsAt,
    rescue: rescueOf(resolution, definition),
  };
}
