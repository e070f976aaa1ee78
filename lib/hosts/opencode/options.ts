import * as z from 'zod';
import type { Call } from '../../model/call';
import { callKeys, cwdOption, depthKey, envOption, text } from '../../model/common';
import type { Sourced } from '../../model/evidence';
import type { PermissionMap } from './permission-map';

export const options = z.strictObject({
  cwd: cwdOption,
  env: envOption('OPENCODE_DISABLE_CLAUDE_CODE_SKILLS'),
  models: z.array(z.string()).optional().meta({
    title: 'Available models',
    description:
      'The `provider/model` ids that your providers have. With none, any id with both parts works.',
  }),
});

export const request = z.strictObject({
  ...callKeys,
  command: z.string().optional().meta({
    title: 'Command',
    description: 'Lists `bash` only if it may run this command line.',
  }),
  sessionModel: text.optional().meta({
    title: 'Session model',
    description:
      'The model of the main agent. Unset, the settings decide, or else it is `anthropic/claude-sonnet-5`.',
  }),
  parent: text.default('build').meta({
    title: 'Calling agent',
    description: 'Its `task` rules decide the call, and its model is the one inherited.',
  }),
  depth: depthKey,
});

/** The fields of one agent that merge with its namesakes'. A field that is not set is not here. */
export interface Traits {
  description?: string;
  model?: string;
  mode?: string;
  isDisabled?: boolean;
  steps?: number;
  prompt?: string;
  permission: PermissionMap;
}

export interface Settings {
  model?: string;
  permission: PermissionMap;
  mostLevels: number;
  primaryTools: Sourced<string>[];
  /** MCP servers that start. Their tools are unknown. */
  servers: string[];
  /** The user's commands, whose names a skill cannot have. */
  commands: string[];
  instructionPaths: string[];
}

export const NO_SETTINGS: Settings = {
  permission: [],
  mostLevels: 1,
  primaryTools: [],
  servers: [],
  commands: [],
  instructionPaths: [],
};

/** `settings` is there once the host is configured. */
export type Options = z.infer<typeof options> & { settings?: Settings };
export type Request = z.infer<typeof request>;

export type OpenCodeCall = Call<Options, Request, Traits>;

export function settingsOf({ settings }: Options): Settings {
  return settings ?? NO_SETTINGS;
}

export function isSwitchedOn({ env }: Options, ...names: string[]): boolean {
  return names.some((name) => /^(1|true)$/i.test(env[`OPENCODE_${name}`] ?? ''));
}
