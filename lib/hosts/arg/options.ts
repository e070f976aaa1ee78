import * as z from 'zod';
import { callKeys, cwdOption, sessionModelKey } from '../../model/common';

export const options = z.strictObject({
  cwd: cwdOption,
  disabled_skills: z.array(z.string()).default([]).meta({
    title: 'Disabled skills',
    suggests: 'skill',
    description: 'Names of the skills that this run leaves out.',
  }),
  disabled_agents: z.array(z.string()).default([]).meta({
    title: 'Disabled sub-agents',
    suggests: 'agent',
    description: 'Names of the sub-agents that this run leaves out.',
  }),
  assistantWorkspace: z.boolean().default(false).meta({
    title: 'Assistant workspace',
    description: 'A private Slack or Marge chat, which adds the skills kept under `~/`.',
  }),
});

export const request = z.strictObject({
  ...callKeys,
  sessionModel: sessionModelKey('anthropic/claude-sonnet-4.5'),
  parentTools: z.array(z.string()).optional().meta({
    title: "Parent's tools",
    description: 'The tools of the main agent, when it does not have them all.',
  }),
});

export type Options = z.infer<typeof options>;
export type Request = z.infer<typeof request>;
