// Whether a definition stands differently under the host's other reading.
import type { Definition } from '../../model/definition';
import { type Access, accessOf } from '../../resolve/assessment';
import { definitionAt, type Resolution, underOtherReading } from '../../resolve/resolve';
import { describeGain } from '../weighing/consequence';

export interface Disagreement {
  /** "Under the source reading it is active." */
  text: string;
  /** Set when the sub-agent in effect under the source reading has tools that the other lacks. */
  sourceGrantsMore: boolean;
}

function describeStatus({ status, shadowedBy }: Definition): string {
  return status === 'shadowed' ? `loses to \`${shadowedBy}\`` : `is ${status}`;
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
  if (!other || describeStatus(other) === describeStatus(definition)) return null;
  const { reading } = otherResolution.situation.options;
  const accesses = [accessInEffect(definition, resolution), accessInEffect(other, otherResolution)];
  const [documented, source] = reading === 'source' ? accesses : accesses.reverse();
  const gain = documented && source ? describeGain(source, documented) : null;
  const more = gain ? ` In the published source, the sub-agent that answers ${gain}.` : '';
  return {
    text: `Under the ${reading} reading it ${describeStatus(other)}.${more}`,
    sourceGrantsMore: gain !== null,
  };
}

/** A sentence to add to a finding on its status; empty when the readings agree. */
export function otherReadingAside(definition: Definition, resolution: Resolution): string {
  const disagreement = disagreementOn(definition, resolution);
  return disagreement ? ` ${disagreement.text}` : '';
}
