import { type Ruling, ruling } from '../../model/evidence';
import { firstModel, type ModelChoice, type Models } from '../../model/models';
import { code, codeList } from '../../util/wording';
import { type CodexCall, settingsOf } from './options';

export const DEFAULT_MODEL = 'gpt-6.3-astra';
export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max', 'ultra', 'persistent'];

interface CatalogueEntry {
  id: string;
  usualEffort: string;
  efforts: string[];
}

function entries(ids: string, usualEffort: string, highest: string): CatalogueEntry[] {
  const efforts = EFFORTS.slice(0, EFFORTS.indexOf(highest) + 1);
  return ids.split(' ').map((id) => ({ id, usualEffort, efforts }));
}

const CATALOGUE = [
  ...entries(DEFAULT_MODEL, 'low', 'persistent'),
  ...entries(
    'gpt-6.2-sol gpt-6.2-astra gpt-6.1-sol gpt-6.1-terra gpt-6-astra gpt-5.6-sol gpt-daybreak-blue-latest',
    'low',
    'ultra',
  ),
  ...entries('gpt-6-sol gpt-5.6-terra gpt-daybreak-red-latest', 'medium', 'ultra'),
  ...entries('gpt-6-luna gpt-5.6-luna codex-auto-review', 'medium', 'max'),
  ...entries('gpt-5.5', 'medium', 'xhigh'),
];

/** A name with a suffix, or with a provider before it, counts as the entry that it starts with. */
export function entryFor(model: string): CatalogueEntry | undefined {
  const bare = model.replace(/^[\w-]+\/(?!.*\/)/, '');
  return CATALOGUE.find(({ id }) => bare.startsWith(id));
}

const UNKNOWN = ruling(
  'ran',
  'Codex has no aliases and sends it as written. A model outside its catalogue gets no `apply_patch`.',
);

export const models: Models = {
  format: "a model id from Codex's catalogue",
  aliases: [],
  examples: CATALOGUE.map(({ id }) => id).filter((id) => /^gpt-\d/.test(id)),
  inherit: null,
  faultOf: (reference) => (entryFor(reference) ? null : UNKNOWN),
  reference: (_provider, id) => id,
};

export function sessionModelOf({ request, options }: Omit<CodexCall, 'agent'>): string {
  return request.sessionModel ?? settingsOf(options).model ?? DEFAULT_MODEL;
}

/** The call's model, or the settings' in its place. */
function askedModelOf({ request, options }: CodexCall): string | undefined {
  return request.model ?? settingsOf(options).subagentModel;
}

/** Null where the model's own default holds. */
export function effortOf(call: CodexCall): string | null {
  const { effort: inherited, subagentEffort } = settingsOf(call.options);
  const asked = askedModelOf(call);
  const usual = asked ? entryFor(asked)?.usualEffort : inherited;
  return call.agent?.traits.effort ?? call.request.effort ?? subagentEffort ?? usual ?? null;
}

function failureOf(call: CodexCall, model: string): Ruling | null {
  const { agent, request } = call;
  const asked = askedModelOf(call);
  if (asked !== undefined && !CATALOGUE.some(({ id }) => id === asked)) {
    return ruling('ran', `The call asks for ${code(asked)}, which is not in Codex's catalogue.`);
  }
  if (agent?.model === '') return ruling('ran', 'Its `model` is empty.', 'model');
  const effort = effortOf(call);
  const isChanged = asked ?? request.effort ?? agent?.model ?? agent?.traits.effort;
  const efforts = entryFor(model)?.efforts;
  if (!isChanged || effort === null || !efforts || efforts.includes(effort)) return null;
  const text = `${code(model)} has no effort ${code(effort)}. It has ${codeList(efforts, 'and', efforts.length)}.`;
  return ruling('ran', text, agent?.traits.effort ? 'model_reasoning_effort' : undefined);
}

export function chooseModel(call: CodexCall): ModelChoice {
  const { agent, request, options } = call;
  const choice = firstModel([
    { source: 'file', value: agent?.model, evidence: 'ran' },
    { source: 'call', value: request.model, evidence: 'ran' },
    {
      source: 'setting agents.default_subagent_model',
      value: settingsOf(options).subagentModel,
      evidence: 'ran',
    },
    { source: 'session', value: sessionModelOf(call), evidence: 'ran' },
  ]);
  return { ...choice, failure: failureOf(call, choice.model ?? '') };
}
