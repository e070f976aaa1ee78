// Whether a definition stands differently under the host's other reading.

import type { ReadingId } from '../../model/call';
import type { Definition } from '../../model/definition';
import { type Access, accessOf } from '../../resolve/assessment';
import { definitionAt, type Resolution, underOtherReading } from '../../resolve/resolve';
import { describeGain, type Gain, gainOver } from '../weighing/gain';

/** How a definition stands under the other reading. */
export interface Disagreement extends Pick<Definition, 'status' | 'shadowedBy'> {
  reading: ReadingId | undefined;
  /** What the sub-agent in effect has under the source reading, and lacks under the other. */
  sourceGain: Gain | null;
}

function accessInEffect(definition: Definition, resolution: Resolution): Access | null {
  const winner = definitionAt(resolution, definition.shadowedBy ?? definition.path);
  return winner?.kind === 'agent' && winner.status === 'active'
    ? accessOf(resolution.situation, winner)
    : null;
}

export function disagreementOn(
  definition: Definition,
  resolution: Resolution,
): Disagreement | null {
  // Only sub-agents are read in two ways, and a workspace of skills need not be resolved twice.
  const otherResolution = definition.kind === 'agent' ? underOtherReading(resolution) : null;
  const other = otherResolution && definitionAt(otherResolution, definition.path);
  if (!other) return null;
  const { status, shadowedBy } = other;
  if (status === definition.status && shadowedBy === definition.shadowedBy) return null;
  const { reading } = otherResolution.situation.options;
  const accesses = [accessInEffect(definition, resolution), accessInEffect(other, otherResolution)];
  const [documented, source] = reading === 'source' ? accesses : accesses.reverse();
  const sourceGain = documented && source ? gainOver(source, documented) : null;
  return { reading, status, shadowedBy, sourceGain };
}

export function describeDisagreement({
  reading,
  status,
  shadowedBy,
  sourceGain,
}: Disagreement): string {
  const standing = status === 'shadowed' ? `loses to \`${shadowedBy}\`` : `is ${status}`;
  const gain = sourceGain
    ? ` In the published source, the sub-agent that answers ${describeGain(sourceGain)}.`
    : '';
  return `Under the ${reading} reading it ${standing}.${gain}`;
}
