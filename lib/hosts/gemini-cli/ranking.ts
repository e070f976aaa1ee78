import type { Declaration, Kind } from '../../model/declaration';
import { type Ruling, ruling, type Sourced } from '../../model/evidence';
import {
  byKind,
  type Candidates,
  inSteps,
  isActive,
  replaceRivals,
  screen,
  settled,
  settleTwins,
  withNameClashes,
} from '../../model/ranking';
import { type Options, settingsOf, type Traits } from './options';

const UNACKNOWLEDGED = ruling(
  'ran',
  'A project agent is off until you acknowledge it, and again after each edit.',
);

/** One that is not acknowledged hides nothing, so a personal agent of its name runs instead. */
function awaitAcknowledgment(
  candidates: Candidates<Traits>,
  { acknowledged }: Options,
): Candidates<Traits> {
  return candidates.map((candidate) => {
    const { definition, location } = candidate;
    const needsIt = isActive(candidate) && location.scope === 'project';
    const hasIt =
      typeof acknowledged === 'boolean' ? acknowledged : acknowledged.includes(definition.path);
    if (!needsIt || hasIt) return candidate;
    return settled(
      candidate,
      'disabled',
      { cause: 'turned-off', rule: UNACKNOWLEDGED.text },
      'ran',
    );
  });
}

function noteCaseClashes(candidates: Candidates<Traits>): Candidates<Traits> {
  return withNameClashes(
    candidates,
    ({ name }) => name.toLowerCase(),
    (other) =>
      `Its name differs from that of \`${other}\` only in letter case, and either name activates the one that loads first.`,
  );
}

function turnedOff({ value: key, origin }: Sourced<string>): Ruling {
  return { ...ruling('ran', `The setting \`${key}\` turns it off.`), origin };
}

/** Every agent of the name goes, and no other file takes its place. */
function whyAgentIsOff({ name }: Declaration<Traits>, options: Options): Ruling | null {
  const { kindsOff, overrides } = settingsOf(options);
  if (kindsOff.agent) return turnedOff(kindsOff.agent);
  const entry = overrides.findLast((one) => one.name === name && one.enabled !== undefined);
  return entry?.enabled === false ? turnedOff({ ...entry, value: 'agents.overrides' }) : null;
}

function whySkillsAreOff(_skill: Declaration<Traits>, options: Options): Ruling | null {
  const setting = settingsOf(options).kindsOff.skill;
  return setting ? turnedOff(setting) : null;
}

export const rank = byKind<Options, Traits>({
  agent: inSteps(
    screen({ leavesOut: whyAgentIsOff }),
    awaitAcknowledgment,
    settleTwins,
    replaceRivals(),
  ),
  skill: inSteps(
    screen({ leavesOut: whySkillsAreOff }),
    settleTwins,
    replaceRivals(),
    noteCaseClashes,
  ),
});

export function disables(
  kind: Kind,
  { name }: Declaration<Traits>,
  options: Options,
): Ruling | null {
  const list = kind === 'skill' ? settingsOf(options).disabledSkills : [];
  const entry = list.find(({ value }) => value.toLowerCase() === name.toLowerCase());
  return entry ? turnedOff({ ...entry, value: 'skills.disabled' }) : null;
}
