import {
  amended,
  type Candidates,
  inSteps,
  isActive,
  replaceRivals,
  screen,
  settled,
  settleTwins,
} from '../../model/ranking';
import type { Options, Traits } from './options';

/** A skill that links show under several names loads under the first. */
function loadEachFileOnce(candidates: Candidates<Traits>): Candidates<Traits> {
  const skills = candidates.filter((one) => isActive(one) && one.location.layout === 'folders');
  const firsts = new Map(
    skills.reverse().map(({ definition }) => [definition.filePath, definition]),
  );
  return candidates.map((candidate) => {
    const { definition, location } = candidate;
    const first = location.layout === 'folders' ? firsts.get(definition.filePath) : undefined;
    if (!first || first.identity === definition.identity || !isActive(candidate)) return candidate;
    return settled(candidate, 'skipped', { cause: 'link', sameFileAs: first.path }, 'documented');
  });
}

/** A skill goes by its folder wherever another skill holds its `name`. */
function settleNames(candidates: Candidates<Traits>): Candidates<Traits> {
  const taken = new Set(candidates.filter(isActive).map(({ definition }) => definition.identity));
  return candidates.map((candidate) => {
    const { name, identity } = candidate.definition;
    if (name === identity || !isActive(candidate)) return candidate;
    if (taken.has(name)) return amended(candidate, { name: identity });
    taken.add(name);
    return candidate;
  });
}

export const rank = inSteps<Options, Traits>(
  screen(),
  loadEachFileOnce,
  settleTwins,
  replaceRivals(),
  settleNames,
);
