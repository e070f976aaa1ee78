import type { Call } from '../../model/call';
import { ruling } from '../../model/evidence';
import { firstModel, type ModelChoice, type Models } from '../../model/models';
import { isExploreOrPlan } from './built-ins';
import { isSwitchedOn } from './environment';
import { type Options, type Request, settingsOf, type Traits } from './options';

export const FAMILIES = ['sonnet', 'opus', 'haiku', 'fable'];
const VARIABLE = 'CLAUDE_CODE_SUBAGENT_MODEL';
const DEFAULT_MODEL = 'claude-sonnet-5';
const KNOWN_WORD = /^(inherit|best|opusplan|(sonnet|opus|haiku|fable)(\[1m\])?)$/i;
const RETIRED_OPUS = /^claude-opus-4-(0|1|(1-)?\d{8})$/;
const FAILS_LATE = ruling(
  'ran',
  'Claude Code loads the file, and sends the name to the API as it is.',
);

export const models: Models = {
  format: 'an alias, a full Claude model id, or `inherit`',
  // The version behind an alias varies with provider and date, so an alias stands for itself.
  aliases: FAMILIES.map((name) => ({ name, target: name, evidence: 'ran' })),
  examples: ['claude-sonnet-5', 'claude-opus-5-5'],
  inherit: 'inherit',
  // Cloud providers prefix the id, as in `us.anthropic.claude-…`, or use an ARN.
  faultOf: (reference) =>
    KNOWN_WORD.test(reference) || /^(arn:\S+|([a-z]+\.)*claude-\S+)$/i.test(reference)
      ? null
      : FAILS_LATE,
  reference: (_provider, id) => id,
};

export function sessionModelOf(request: Pick<Request, 'sessionModel'>, options: Options): string {
  return (
    request.sessionModel ??
    (options.env.ANTHROPIC_MODEL || settingsOf(options).model?.value) ??
    DEFAULT_MODEL
  );
}

/** Whether a session on this model still has the task tools. */
export function isOldModel(model: string): boolean {
  return /claude-(3|(haiku|sonnet)-4|opus-4(?!-[89]\b))/.test(model);
}

/** Whether its context holds 200,000 tokens, and not a million. */
export function hasSmallContext(model: string): boolean {
  return isOldModel(model) && !/\[1m\]|opus-4-7/i.test(model);
}

function isOfFamily(model: string, family: string): boolean {
  return FAMILIES.includes(family) && model.includes(family);
}

function allowedModel(model: string, sessionModel: string, { availableModels }: Options): string {
  const allows = (entry: string): boolean => entry === model || isOfFamily(model, entry);
  if (!availableModels || availableModels.some(allows)) return model;
  const family = availableModels.filter((entry) => isOfFamily(entry, model));
  family.sort((left, right) => left.localeCompare(right, 'en', { numeric: true }));
  return family.at(-1) ?? sessionModel;
}

/** What the winning value comes to, and why where that is not the value itself. */
function settle(written: string, source: string, request: Request, options: Options): string[] {
  const sessionModel = sessionModelOf(request, options);
  const value =
    KNOWN_WORD.test(written) || /^claude-/i.test(written) ? written.toLowerCase() : written;
  if (source === 'session') return [value];
  if (value === 'inherit') return [sessionModel, "`inherit` picks the session's model."];
  if (source !== VARIABLE && isOfFamily(sessionModel, value)) {
    return [sessionModel, "An alias of the session's own family gives the session's exact model."];
  }
  if (RETIRED_OPUS.test(value)) return ['opus', 'A retired Opus becomes the newest one.'];
  const allowed = allowedModel(value, sessionModel, options);
  return allowed === value
    ? [value]
    : [allowed, `\`availableModels\` gives \`${allowed}\` instead.`];
}

export function chooseModel(call: Call<Options, Request, Traits>): ModelChoice {
  const { agent, request, options } = call;
  const isForced = isSwitchedOn(options, `${VARIABLE}_FORCE`);
  const sessionModel = sessionModelOf(request, options);
  const forked = agent ? undefined : "A fork runs on its parent's model.";
  const overridden = forked ?? (isForced ? `\`${VARIABLE}_FORCE\` overrides it.` : undefined);
  const isResearcher = agent !== null && isExploreOrPlan(agent);
  const staysPut = isResearcher && !isForced ? 'Alone, it does not move this built-in.' : undefined;
  const exploresOnFable =
    isResearcher && agent.name === 'Explore' && isOfFamily(sessionModel, 'fable');
  const variable = options.env[VARIABLE];
  const evidence = 'ran';
  const choice = firstModel([
    { source: 'call', value: request.model, evidence, ignored: overridden },
    {
      source: 'file',
      value: exploresOnFable ? 'opus' : agent?.model,
      evidence,
      ignored: overridden,
    },
    {
      source: VARIABLE,
      value: variable === 'inherit' ? null : variable,
      evidence,
      ignored: forked ?? staysPut,
    },
    { source: 'session', value: sessionModel, evidence },
  ]);
  const chosen = choice.steps.find((step) => step.outcome === 'chosen');
  if (!chosen?.value) return choice;
  const [model = null, note] = settle(chosen.value, chosen.source, request, options);
  const steps = choice.steps.map((step) => (step === chosen && note ? { ...step, note } : step));
  return { ...choice, model, steps };
}
