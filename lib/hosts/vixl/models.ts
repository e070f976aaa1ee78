import type { Call } from '../../model/call';
import { type Ruling, ruling } from '../../model/evidence';
import { firstModel, type ModelChoice, type Models } from '../../model/models';
import { EXAMPLE_MODEL, type Options, type Request, type Traits } from './options';

function isWellFormed(reference: string): boolean {
  const separator = reference.indexOf('::');
  return separator > 0 && separator + '::'.length < reference.length;
}

export const models: Models = {
  format: '`providerId::modelId`, with no aliases',
  aliases: [],
  examples: [EXAMPLE_MODEL, 'anthropic::claude-opus-4-5', 'anthropic::claude-haiku-4-5'],
  inherit: null,
  faultOf: (reference) =>
    isWellFormed(reference)
      ? null
      : ruling('source', 'Vixl loads the file, and every spawn fails.'),
  reference: (provider, id) => `${provider}::${id}`,
};

function failureOf(model: string | null, available: string[] | undefined): Ruling | null {
  if (model === null) return ruling('source', 'No lock, call, file or setting names a model.');
  if (!isWellFormed(model)) {
    const text = `The model \`${model}\` is not written \`providerId::modelId\`, and there is no fallback.`;
    return ruling('source', text, 'model');
  }
  if (!available || available.includes(model)) return null;
  return ruling('source', `The model \`${model}\` is not available, and there is no fallback.`);
}

export function chooseModel({
  agent,
  request,
  options,
}: Call<Options, Request, Traits>): ModelChoice {
  const { roleModels } = options;
  const choice = firstModel([
    { source: 'lock', value: request.lockedModel, evidence: 'documented' },
    { source: 'call', value: request.callModel, evidence: 'documented' },
    { source: 'file', value: agent?.model, evidence: 'documented' },
    { source: 'setting models.subagent', value: roleModels.subagent, evidence: 'documented' },
    { source: 'setting models.agent', value: roleModels.agent, evidence: 'documented' },
    { source: 'setting models.default', value: roleModels.default, evidence: 'documented' },
    {
      source: 'session',
      value: request.chatModel,
      evidence: 'source',
      ignored: "A sub-agent never inherits the chat's model.",
    },
  ]);
  return { ...choice, failure: failureOf(choice.model, options.availableModels) };
}
