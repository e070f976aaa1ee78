import { isFolder, SKILL_FILE } from '../../model/location';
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
  withNameClashes,
} from '../../model/ranking';
import { addToGroup } from '../../util/groups';
import { folderOf, foldersAbove } from '../../workspace/paths';
import type { Options, Traits } from './options';

/** The search stops at a folder that holds a `SKILL.md`, broken or not. */
function hideNested(candidates: Candidates<Traits>): Candidates<Traits> {
  const heads = new Set(candidates.map(({ definition }) => definition.readAt));
  return candidates.map((candidate) => {
    const { definition, location, root } = candidate;
    const above = location.layout === 'folders' ? foldersAbove(folderOf(definition.readAt)) : [];
    const head = above.findLast(
      (folder) => folder.length >= root.length && heads.has(`${folder}/${SKILL_FILE}`),
    );
    if (head === undefined) return candidate;
    const rule = `The search stops at \`${head}/${SKILL_FILE}\`, so nothing below that folder is found.`;
    return settled(candidate, 'skipped', { cause: 'hidden-by-skill', rule }, 'ran');
  });
}

function pluginOf({ location }: Candidate): string | undefined {
  return isFolder(location) ? location.plugin : undefined;
}

/** Where two plugins have a skill of one name, each keeps its own under a longer one. */
function prefixClashes(candidates: Candidates<Traits>): Candidates<Traits> {
  const holders = new Map<string, string[]>();
  for (const candidate of candidates.filter(isActive)) {
    const plugin = pluginOf(candidate);
    if (plugin) addToGroup(holders, candidate.definition.name, plugin);
  }
  return candidates.map((candidate) => {
    const plugin = pluginOf(candidate);
    const clashes = plugin && (holders.get(candidate.definition.name)?.length ?? 0) > 1;
    const name = `${plugin}:${candidate.definition.name}`;
    return clashes ? amended(candidate, { name, identity: name }) : candidate;
  });
}

function noteCaseClashes(candidates: Candidates<Traits>): Candidates<Traits> {
  return withNameClashes(
    candidates,
    ({ name }) => name.toLowerCase(),
    (other) =>
      `Its name differs from that of \`${other}\` only in letter case, so the model can load neither.`,
  );
}

export const rankSkills = inSteps<Options, Traits>(
  screen(),
  hideNested,
  settleTwins,
  prefixClashes,
  replaceRivals(),
  noteCaseClashes,
);
