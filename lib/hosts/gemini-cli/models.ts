import { ruling } from '../../model/evidence';
import { firstModel, type ModelChoice, type Models, ownModel } from '../../model/models';
import { INVESTIGATOR } from './built-ins';
import { type GeminiCall, settingsOf } from './options';

const TARGETS: Record<string, string[]> = {
  'gemini-3.1-pro-preview-customtools': ['pro', 'gemini-3-pro-preview'],
  'gemini-3.8-flash': ['flash', 'gemini-3-flash', 'gemini-3.5-flash'],
  'gemini-3.5-flash-lite': ['flash-lite', 'gemini-3.1-flash-lite', 'none'],
  auto: ['auto'],
};

const aliases: Models['aliases'] = Object.entries(TARGETS).flatMap(([target, names]) =>
  names.map((name) => ({ name, target, evidence: 'ran' })),
);

const PASSED_ON = ruling(
  'assumed',
  'Gemini CLI sends it as written, with no warning, and the service has no such model.',
);

export const models: Models = {
  format: 'a Gemini model id, or an alias',
  aliases,
  examples: ['gemini-3.8-flash', 'gemini-2.5-pro', 'gemini-2.5-flash'],
  inherit: 'inherit',
  faultOf(reference) {
    const isWord = reference === 'inherit' || aliases.some(({ name }) => name === reference);
    return isWord || /^(auto-)?(gemini|gemma)-[a-z\d.-]+$/.test(reference) ? null : PASSED_ON;
  },
  reference: (_provider, id) => id,
};

export function chooseModel({ agent, request, options }: GeminiCall): ModelChoice {
  const override = settingsOf(options).overrides.findLast(
    ({ name, model }) => name === agent?.name && model !== undefined,
  );
  const isOlderInvestigator =
    agent?.traits.source === 'built-in' &&
    agent.name === INVESTIGATOR &&
    request.sessionModel.startsWith('gemini-2');
  const own = isOlderInvestigator ? { model: 'gemini-2.5-pro' } : agent;
  return firstModel(
    [
      { source: 'setting agents.overrides', value: override?.model, evidence: 'ran' },
      ownModel(own, models, 'ran'),
      { source: 'session', value: request.sessionModel, evidence: 'ran' },
    ],
    aliases,
  );
}
