import type { Declaration, Kind } from '../../model/declaration';
import type { Definition } from '../../model/definition';
import { type Ruling, ruling } from '../../model/evidence';
import {
  amended,
  byFolder,
  byKind,
  type Candidate,
  type Candidates,
  inSteps,
  isActive,
  refused,
  replaceRivals,
  screen,
  settled,
  settleTwins,
  withNameClashes,
} from '../../model/ranking';
import { addToGroup } from '../../util/groups';
import { comparePaths, HOME } from '../../workspace/paths';
import { type Options, type SkillSwitch, settingsOf, type Traits } from './options';
import { NO_DESCRIPTION } from './read-role';
import { USER_CONFIG } from './settings-files';

/** Segment by segment, so that `t/z.toml` comes before `t-b.toml`. */
function inScanOrder(candidates: Candidates<Traits>): Candidates<Traits> {
  const keyOf = ({ definition }: Candidate): string => definition.readAt.replaceAll('/', '\0');
  return byFolder(candidates).flatMap((folder) =>
    folder.sort((left, right) => comparePaths(keyOf(left), keyOf(right))),
  );
}

function layerOf({ location }: Candidate): string {
  return location.id.replace(/(agents|config\.toml(#.*)?)$/s, '');
}

function withWeakerParts(
  candidate: Candidate<Traits>,
  weaker: Definition<Traits> | undefined,
): Candidate<Traits> {
  const { description, path, traits } = candidate.definition;
  if (!weaker || (description !== '' && !traits.lacksFile)) return candidate;
  const { model, body } = weaker;
  const ofFile = traits.lacksFile ? { model, body, traits: weaker.traits } : {};
  const text = description || weaker.description;
  return amended(candidate, {
    ...ofFile,
    description: text,
    refusal: null,
    merged: [
      { key: 'description', text, path: description ? path : weaker.path },
      { key: 'every other key', text: '', path: traits.lacksFile ? weaker.path : path },
    ],
  });
}

/** A role takes its description, and a table its file, from the same name in a weaker layer. */
function borrowFromBelow(candidates: Candidates<Traits>): Candidates<Traits> {
  const below = new Map<string, Candidate<Traits>[]>();
  const weakestFirst = candidates.toReversed().map((candidate) => {
    const { definition, location } = candidate;
    if (!isActive(candidate) || location.scope === 'built-in') return candidate;
    const weaker = below
      .get(definition.name)
      ?.findLast((other) => layerOf(other) !== layerOf(candidate));
    const whole = refused(withWeakerParts(candidate, weaker?.definition));
    if (isActive(whole)) addToGroup(below, definition.name, whole);
    return whole;
  });
  return weakestFirst.reverse();
}

const rankRoles = inSteps<Options, Traits>(
  inScanOrder,
  screen({ comesLater: ({ refusal }) => refusal === NO_DESCRIPTION }),
  settleTwins,
  borrowFromBelow,
  replaceRivals(),
);

function loadEachFileOnce(candidates: Candidates<Traits>): Candidates<Traits> {
  const firsts = new Map<string | null, string>();
  return candidates.map((candidate) => {
    const { filePath, path } = candidate.definition;
    if (!isActive(candidate) || filePath === null) return candidate;
    const sameFileAs = firsts.get(filePath);
    if (sameFileAs !== undefined)
      return settled(candidate, 'skipped', { cause: 'link', sameFileAs }, 'ran');
    firsts.set(filePath, path);
    return candidate;
  });
}

function applySwitches(candidates: Candidates<Traits>, options: Options): Candidates<Traits> {
  const switches = settingsOf(options).skillSwitches.filter(
    ({ name, path }) => (name === null) !== (path === null),
  );
  return candidates.map((candidate) => {
    const { name, path } = candidate.definition;
    // An absolute path is one of the user's disk, of which only its end is known.
    const isMeant = (one: SkillSwitch): boolean =>
      one.name === name ||
      one.path === path ||
      (one.path?.startsWith('/') === true && one.path.endsWith(`/${path.replace(HOME, '')}`));
    if (!isActive(candidate) || (switches.findLast(isMeant)?.enabled ?? true)) return candidate;
    const rule = `\`skills.config\` in \`${USER_CONFIG}\` turns it off.`;
    return settled(candidate, 'disabled', { cause: 'turned-off', rule }, 'ran');
  });
}

/** Skills never shadow each other. */
const rankSkills = inSteps<Options, Traits>(
  screen(),
  loadEachFileOnce,
  applySwitches,
  (candidates) =>
    withNameClashes(
      candidates,
      ({ name }) => name,
      (other) =>
        `\`${other}\` has the same name. Both stay, and typing the name after \`$\` then does nothing.`,
    ),
);

export const rank = byKind({ agent: rankRoles, skill: rankSkills });

export function disables(
  kind: Kind,
  _declaration: Declaration<Traits>,
  options: Options,
): Ruling | null {
  const origin = kind === 'agent' ? settingsOf(options).noAgents : undefined;
  return origin ? { ...ruling('ran', 'The setting `agents.enabled` turns it off.'), origin } : null;
}
