import type { Call } from '../../model/call';
import { ruling } from '../../model/evidence';
import { firstModel, type ModelChoice, type Models } from '../../model/models';
import { isExploreOrPlan } from './built-ins';
import type { Options, Request, Traits } from './options';

const FAMILIES = ['sonnet', 'opus', 'haiku', 'fable'];
const VARIABLE = 'CLAUDE_CODE_SUBAGENT_MODEL';
const KNOWN_WORD = /^(inherit|default|best|opusplan|(sonnet|opus|haiku|fable)(\[1m\])?)$/;
const FAILS_LATE = ruling('assumed', 'Claude Code loads the file, and its first request fails.');

export const models: Models = {
  format: 'an alias, a full Claude model id, or `inherit`',
  // The version behind an alias varies with provider and date, so an alias stands for itself.
  aliases: FAMILIES.map((name) => ({ name, target: name, evidence: 'documented' })),
  examples: ['claude-sonnet-5', 'claude-opus-5-5'],
  inherit: 'inherit',
  // Cloud providers prefix the id, as in `us.anthropic.claude-…`, or use an ARN.
  faultOf: (reference) =>
    KNOWN_WORD.test(reference) || /^(arn:\S+|([a-z]+\.)*claude-\S+)$/.test(reference)
      ? null
      : FAILS_LATE,
  reference: (_provider, id) => id,
};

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
function settle(value: string, source: string, request: Request, options: Options): string[] {
  const { sessionModel } = request;
  if (source === 'session') return [value];
  if (value === 'inherit') return [sessionModel, "`inherit` picks the session's model."];
  if (source !== VARIABLE && isOfFamily(sessionModel, value)) {
    return [sessionModel, "An alias of the session's own family gives the session's exact model."];
  }
  const allowed = allowedModel(value, sessionModel, options);
  return allowed === value
    ? [value]
    : [allowed, `\`availableModels\` gives \`${allowed}\` instead.`];
}

export function chooseModel(call: Call<Options, Request, Traits>): ModelChoice {
  const { agent, request, options } = call;
  const isForced = options.env[`${VARIABLE}_FORCE`] === '1';
  const forked = agent ? undefined : "A fork runs on its parent's model.";
  const overridden = forked ?? (isForced ? `\`${VARIABLE}_FORCE\` overrides it.` : undefined);
  const isResearcher = agent !== null && isExploreOrPlan(agent);
  const staysPut = isResearcher && !isForced ? 'Alone, it does not move this built-in.' : undefined;
  const exploresOnFable =
    isResearcher && agent.name === 'Explore' && isOfFamily(request.sessionModel, 'fable');
  const variable = options.env[VARIABLE];
  const evidence = 'documented';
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
    { source: 'session', value: request.sessionModel, evidence },
  ]);
  const chosen = choice.steps.find((step) => step.outcome === 'chosen');
  if (!chosen?.value) return choice;
  const [model = null, note] = settle(chosen.value, chosen.source, request, options);
  const steps = choice.steps.map((step) => (step === chosen && note ? { ...step, note } : step));
  return { ...choice, model, steps };
}
