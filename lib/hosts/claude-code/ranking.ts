import {
  amended,
  type Candidate,
  type Candidates,
  inSteps,
  isActive,
  replaceRivals,
  screen,
  settled,
  settleTwins,
} from '../../model/ranking';
import { folderOf } from '../../workspace/paths';
import { BUILT_IN_COMMANDS } from './built-ins';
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
    return settled(candidate, 'skipped', { cause: 'link', sameFileAs: first.path }, 'ran');
  });
}

/** A skill goes by its folder wherever another skill or a built-in command holds its `name`. */
function settleNames(candidates: Candidates<Traits>): Candidates<Traits> {
  const identities = candidates.filter(isActive).map(({ definition }) => definition.identity);
  const taken = new Set([...identities, ...BUILT_IN_COMMANDS]);
  return candidates.map((candidate) => {
    const { name, identity } = candidate.definition;
    if (name === identity || !isActive(candidate)) return candidate;
    if (taken.has(name)) return amended(candidate, { name: identity });
    taken.add(name);
    return candidate;
  });
}

/** Among the commands, a `SKILL.md` stands for its folder, and the files beside it are not read. */
function hideBesideSkillFiles(candidates: Candidates<Traits>): Candidates<Traits> {
  const isCommand = ({ location }: Candidate): boolean =>
    location.kind === 'skill' && location.layout === 'tree';
  const heads = new Map<string, string>();
  for (const { definition } of candidates.filter(isCommand)) {
    if (/\/skill\.md$/i.test(definition.path))
      heads.set(folderOf(definition.path), definition.path);
  }
  return candidates.map((candidate) => {
    const { path } = candidate.definition;
    const head = isCommand(candidate) ? heads.get(folderOf(path)) : undefined;
    if (!head || head === path) return candidate;
    const rule = `\`${head}\` stands for its whole folder, so the files beside it are not read.`;
    return settled(candidate, 'skipped', { cause: 'hidden-by-skill', rule }, 'ran');
  });
}

export const rank = inSteps<Options, Traits>(
  screen(),
  hideBesideSkillFiles,
  loadEachFileOnce,
  settleTwins,
  replaceRivals(),
  settleNames,
);
