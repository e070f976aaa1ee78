import { ruling } from '../../model/evidence';
import { firstModel, type ModelChoice, type Models } from '../../model/models';
import { type CopilotCall, settingsOf } from './options';

const PASSED_ON = ruling(
  'ran',
  "With a provider of your own, Copilot CLI sends it as written. On GitHub's models it falls back to the session's.",
);

export const models: Models = {
  format: "a model's id",
  aliases: [],
  examples: ['claude-sonnet-5', 'claude-opus-5', 'claude-haiku-4.5', 'gpt-5.4', 'gpt-5-mini'],
  inherit: 'inherit',
  faultOf: (reference) =>
    /^(inherit|auto)$|^[a-z][\w./:-]*[\d-][\w./:-]*$/.test(reference) ? null : PASSED_ON,
  reference: (_provider, id) => id,
};

const KEEPS_EDIT_TOOLS = ['gpt-4.1', 'gpt-5', 'gpt-5-mini', 'gpt-5.1', 'gpt-5.2'];

/** On these models `apply_patch` takes the place of `create` and `edit`, and `rg` that of `grep`. */
export function patchesFiles(model: string): boolean {
  return model.startsWith('gpt-') && !KEEPS_EDIT_TOOLS.includes(model);
}

export function chooseModel({ agent, request, options }: CopilotCall): ModelChoice {
  const { models: listed = [], requiresModel = false } = agent?.traits ?? {};
  const setting = settingsOf(options).models.find(({ name }) => name === agent?.name)?.model;
  const [own] = listed;
  const isBound = requiresModel && own !== undefined;
  const unlisted = (model: string | undefined): string | undefined =>
    isBound && !listed.includes(model ?? '')
      ? "`model-policy: required` allows only the file's models."
      : undefined;
  const inherits = own === 'inherit' || own === 'auto';
  return firstModel([
    { source: 'call', value: request.model, evidence: 'ran', ignored: unlisted(request.model) },
    {
      source: 'setting subagents.agents',
      value: setting === 'inherit' ? request.sessionModel : setting,
      evidence: 'ran',
      ignored: unlisted(setting),
    },
    {
      source: 'file',
      value: own,
      evidence: 'ran',
      ignored: inherits ? `\`${own}\` is the same as no model.` : undefined,
    },
    { source: 'session', value: request.sessionModel, evidence: 'ran' },
  ]);
}
