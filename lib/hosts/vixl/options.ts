import * as z from 'zod';
import { callKeys, cwdOption, readingOption } from '../../model/common';

export const REASONING_LEVELS = [
  'provider-default',
  'none',
  'minimal',
  'low',
  'medium',
  'high',
  'xhigh',
  'max',
] as const;

/** The chat modes, whose names are reserved. */
export const MODES = ['ask', 'plan', 'agent', 'orchestrator'] as const;

export const EXAMPLE_MODEL = 'anthropic::claude-sonnet-4-5';

export const SKILL_LENGTH = 4000;
export const RESULT_LENGTH = 32_000;

const reference = z.string().optional();

export const options = z.strictObject({
  cwd: cwdOption,
  reading: readingOption,
  homeChat: z.boolean().default(false).meta({
    title: 'Home chat',
    description: 'A chat outside any project, which sees personal definitions only.',
  }),
  roleModels: z
    .strictObject({ subagent: reference, agent: reference, default: reference })
    .default({ default: EXAMPLE_MODEL })
    .meta({
      title: 'Model settings',
      description: 'The settings `models.subagent`, `models.agent` and `models.default`.',
    }),
  availableModels: z.array(z.string()).optional().meta({
    title: 'Available models',
    description: 'The references that your providers offer and you allow. Unset means all.',
  }),
});

export const request = z.strictObject({
  ...callKeys,
  parentMode: z.enum(MODES).default('agent').meta({
    title: 'Parent mode',
    description: 'The mode of the chat that makes the call.',
  }),
  capabilities: z.enum(['read-only', 'write']).default('read-only').meta({
    title: 'Capabilities',
    description: 'Which of the two tool sets the call asks for.',
  }),
  mode: z.enum(['blocking', 'background']).default('blocking').meta({
    title: 'Run mode',
    description: 'Whether the parent waits for the answer.',
  }),
  callModel: reference.meta({ title: 'Call model', description: "The call's own `model`." }),
  lockedModel: reference.meta({
    title: 'Locked model',
    description: 'The model that Orchestrate locked for this chat.',
  }),
  lockedReasoning: z.enum(REASONING_LEVELS).optional().meta({
    title: 'Locked reasoning',
    description: 'The reasoning level that Orchestrate locked for this chat.',
  }),
  chatModel: reference.meta({
    title: 'Chat model',
    description: 'The model picked for the parent chat. No sub-agent inherits it.',
  }),
});

export type Options = z.infer<typeof options>;
export type Request = z.infer<typeof request>;

export interface Traits {
  /** The file name without a final `.md`; for a skill, its folder. */
  id: string;
  reasoning: string | null;
}

export function isMode(name: string): boolean {
  return MODES.some((mode) => mode === name.toLowerCase());
}
