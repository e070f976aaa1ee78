import type { MergedField } from '../../model/declaration';
import type { Definition } from '../../model/definition';
import { isFolder } from '../../model/location';
import {
  byKind,
  type Candidate,
  type Candidates,
  hidden,
  inSteps,
  isActive,
  keepFirst,
  mergeRivals,
  type RankingStep,
  replaceRivals,
  screen,
  settled,
  settleTwins,
} from '../../model/ranking';
import { BUILT_IN_RULES } from './built-ins';
import type { Options, Traits } from './options';
import { decidingRule, describeRule, flattened, mergeMaps, type Rule } from './permission-map';
import { rulesOf, rulingOf } from './policy';
import { listingOf } from './read';

const FIELD_NAMES = {
  description: 'description',
  model: 'model',
  mode: 'mode',
  isDisabled: 'disable',
  steps: 'steps',
  prompt: 'prompt',
} as const;

/** Within one config folder, two files of a name do not merge: either can replace the other. */
function settleRaces(candidates: Candidates<Traits>): Candidates<Traits> {
  const keyOf = ({ location, definition }: Candidate<Traits>): string | null =>
    isFolder(location) ? `${location.root.replace(/s$/, '')} ${definition.name}` : null;
  return keepFirst(candidates, keyOf, (winner) => ({ cause: 'race', winner }));
}

/** Enough of a prompt to know it by. */
function openingOf(prompt: string): string {
  const [opening = ''] = /^.{0,60}/u.exec(prompt) ?? [];
  return opening === prompt ? prompt : `${opening}…`;
}

function ownFields({ traits, path }: Definition<Traits>): MergedField[] {
  return Object.entries(FIELD_NAMES).flatMap(([trait, key]) => {
    const value = traits[trait as keyof typeof FIELD_NAMES];
    return value === undefined
      ? []
      : { key, text: key === 'prompt' ? openingOf(String(value)) : String(value), path };
  });
}

function merge(
  stronger: Definition<Traits>,
  weaker: Definition<Traits>,
): Partial<Definition<Traits>> {
  const permission = mergeMaps(weaker.traits.permission, stronger.traits.permission);
  const traits = { ...weaker.traits, ...stronger.traits, permission };
  const below = (weaker.merged ?? ownFields(weaker)).filter(({ key }) => key !== 'permission');
  const plain = new Map([...below, ...ownFields(stronger)].map((field) => [field.key, field]));
  const fieldsOf = (rules: readonly Rule[], path?: string): MergedField[] =>
    rules.map((rule) => ({
      key: 'permission',
      text: describeRule(rule),
      path: path ?? rule.origin?.path ?? '',
    }));
  const listing = listingOf(traits);
  return {
    ...listing,
    traits,
    modelInvocable: listing.hiddenFromModel === null,
    merged: [
      ...plain.values(),
      ...fieldsOf(flattened(BUILT_IN_RULES.get(stronger.name) ?? []), `builtin:${stronger.name}`),
      ...fieldsOf(flattened(permission)),
    ],
  };
}

/** The merged `disable` takes every definition of the name with it. */
function applyDisable(candidates: Candidates<Traits>): Candidates<Traits> {
  const off = new Map<string, string>();
  for (const { definition } of candidates.filter(isActive)) {
    const source = definition.merged?.find(({ key }) => key === 'disable')?.path ?? definition.path;
    if (definition.traits.isDisabled) off.set(definition.name, source);
  }
  return candidates.map((candidate) => {
    const { name, status } = candidate.definition;
    if (!off.has(name) || status === 'skipped') return candidate;
    const rule = `\`${off.get(name)}\` sets \`disable: true\` for this name.`;
    return settled(candidate, 'disabled', { cause: 'turned-off', rule }, 'ran');
  });
}

/** The model is offered only what the rules of the main agent do not deny. */
function hideDenied(key: 'task' | 'skill'): RankingStep<Options, Traits> {
  return (candidates, options) => {
    const isMain = (one: Candidate<Traits>): boolean =>
      key === 'task' && isActive(one) && one.definition.name === 'build';
    const rules = rulesOf(candidates.find(isMain)?.definition ?? null, options, 'build');
    return candidates.map((candidate) => {
      const rule = isActive(candidate)
        ? decidingRule(rules, key, candidate.definition.name)
        : undefined;
      return rule?.decision === 'deny' ? hidden(candidate, 'model', rulingOf(rule)) : candidate;
    });
  };
}

function raceSkills(candidates: Candidates<Traits>): Candidates<Traits> {
  const keyOf = ({ location, definition }: Candidate<Traits>): string | null =>
    isFolder(location) ? definition.name : null;
  return keepFirst(candidates, keyOf, (winner) => ({ cause: 'race', winner }));
}

export const rank = byKind<Options, Traits>({
  agent: inSteps(
    screen(),
    settleTwins,
    settleRaces,
    mergeRivals(merge),
    applyDisable,
    hideDenied('task'),
  ),
  skill: inSteps(screen(), settleTwins, raceSkills, replaceRivals(), hideDenied('skill')),
});
