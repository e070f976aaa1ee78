import type { Options } from './options';

/** The variables that Rolecall models. Any other may hold a key, and is not taken from a file. */
export const VARIABLES = {
  ANTHROPIC_MODEL: "The session's model. It beats the setting `model`.",
  CLAUDE_CODE_SUBAGENT_MODEL: 'The model of a sub-agent that names none.',
  CLAUDE_CODE_SUBAGENT_MODEL_FORCE: "Puts every sub-agent on that model, or else on the session's.",
  CLAUDE_CODE_EFFORT_LEVEL: 'The effort, whatever a file or a call says.',
  CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: 'How many levels of sub-agents there may be.',
  CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS: 'How many sub-agents may run at once.',
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "Makes a sub-agent's `memory` do nothing.",
  CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS: 'Removes the built-in `Explore` and `Plan`.',
  SLASH_COMMAND_TOOL_CHAR_BUDGET: "How many characters the model's list of skills may have.",
};

type Variable = keyof typeof VARIABLES;

export function isWordForTrue(value: unknown): boolean {
  return typeof value !== 'object' && /^(true|yes|on|1)$/i.test(String(value).trim());
}

export function isSwitchedOn({ env }: Options, name: Variable): boolean {
  return isWordForTrue(env[name]);
}

export function numberFromEnv({ env }: Options, name: Variable, fallback: number): number {
  const value = Number(env[name]);
  return Number.isInteger(value) && value > 0 ? value : fallback;
}
