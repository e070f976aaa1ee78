import type { Definition } from '../../model/definition';
import { describeReason } from '../../model/reason';
import type { Resolution } from '../../resolve/resolve';
import { type Disagreement, describeDisagreement, disagreementOn } from './other-reading';

/** Why a definition is not in effect. */
export interface StandingFacts extends Pick<Definition, 'name' | 'identity' | 'reason'> {
  disagreement: Disagreement | null;
}

export function standingFactsOf(definition: Definition, resolution: Resolution): StandingFacts {
  const { name, identity, reason } = definition;
  return { name, identity, reason, disagreement: disagreementOn(definition, resolution) };
}

export function describeStanding({ reason, disagreement }: StandingFacts): string {
  return `${describeReason(reason)}${disagreement ? ` ${describeDisagreement(disagreement)}` : ''}`;
}
