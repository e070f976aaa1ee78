import { ruling } from '../../model/evidence';
import { firstModel, type ModelChoice, type Models } from '../../model/models';
import { code } from '../../util/wording';
import { type OpenCodeCall, settingsOf } from './options';

const DEFAULT_MODEL = 'anthropic/claude-sonnet-5';

const NOT_FOUND = ruling(
  'ran',
  'OpenCode has no aliases, so every call fails with "Model not found".',
  'model',
);

export const models: Models = {
  format: '`provider/model`',
  aliases: [],
  examples: [
    DEFAULT_MODEL,
    'anthropic/claude-opus-5',
    'anthropic/claude-haiku-4-5',
    'openai/gpt-5.4',
    'google/gemini-2.5-pro',
  ],
  inherit: null,
  faultOf: (reference) => (/^[^/\s]+\/\S/.test(reference) ? null : NOT_FOUND),
  reference: (provider, id) => `${provider}/${id}`,
};

/** On these models `apply_patch` takes the place of `edit` and `write`. */
export function patchesFiles(model: string): boolean {
  const id = model.slice(model.indexOf('/') + 1);
  return id.includes('gpt-') && !id.includes('gpt-4') && !id.includes('oss');
}

export function chooseModel({ agent, request, options }: OpenCodeCall): ModelChoice {
  const choice = firstModel([
    { source: 'file', value: agent?.traits.model, evidence: 'ran' },
    {
      source: 'session',
      value: request.sessionModel ?? settingsOf(options).model ?? DEFAULT_MODEL,
      evidence: 'ran',
    },
  ]);
  const own = agent?.traits.model;
  if (!own) return choice;
  const isUnavailable =
    options.models !== undefined && !options.models.includes(own) && own !== request.sessionModel;
  const unavailable = ruling(
    'ran',
    `The model ${code(own)} is not available, and there is no fallback.`,
    'model',
  );
  return { ...choice, failure: models.faultOf(own) ?? (isUnavailable ? unavailable : null) };
}
