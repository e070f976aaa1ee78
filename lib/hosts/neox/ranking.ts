import { isFolder } from '../../model/location';
import {
  type Candidates,
  inRegistrationOrder,
  inSteps,
  refused,
  replaceRivals,
  screen,
  settled,
  settleTwins,
} from '../../model/ranking';
import type { Options, Traits } from './options';

const THROWS_FIRST = 'is registered before it and throws, which loses all that follow.';

/** Roles are registered in one loop, which ends at the first that throws. */
function stopAtCrash(candidates: Candidates<Traits>): Candidates<Traits> {
  const registered = inRegistrationOrder(candidates);
  const index = registered.findIndex(({ definition }) => definition.refusal);
  const culprit = registered[index];
  if (!culprit) return candidates;
  const lost = new Set(registered.slice(index).filter(({ location }) => isFolder(location)));
  const reason = {
    cause: 'taken-down',
    culprit: culprit.definition.path,
    rule: THROWS_FIRST,
  } as const;
  return candidates.map((candidate) => {
    if (candidate === culprit) return refused(candidate);
    return lost.has(candidate) ? settled(candidate, 'skipped', reason, 'source') : candidate;
  });
}

export const rank = inSteps<Options, Traits>(
  screen({ comesLater: ({ refusal }) => refusal?.cause === 'reader-crash' }),
  settleTwins,
  replaceRivals({ givesWay: ({ dormancy }) => dormancy }),
  stopAtCrash,
);
