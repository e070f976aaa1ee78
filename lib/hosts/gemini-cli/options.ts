import * as z from 'zod';
import type { Call } from '../../model/call';
import { callKeys, cwdOption, flag, namesOption, sessionModelKey } from '../../model/common';
import type { Kind } from '../../model/declaration';
import type { Origin, Ruling, Sourced } from '../../model/evidence';
import type { Decision } from '../../model/policy';

export const APPROVAL_MODES = ['default', 'auto_edit', 'yolo', 'plan'] as const;

export const options = z.strictObject({
  cwd: cwdOption,
  trusted: flag.default(true).meta({
    title: 'Trusted folder',
    description: "Without trust, the project's agents, skills and settings are skipped.",
  }),
  headless: flag.default(false).meta({
    title: 'Headless',
    description: 'A session with nobody to ask lacks every tool that would need approval.',
  }),
  acknowledged: z
    .union([flag, z.array(z.string())])
    .default(true)
    .meta({
      title: 'Project agents acknowledged',
      description: 'A project agent is off until you accept it, and again after each edit.',
    }),
  mcpTools: namesOption('MCP tools', "The session's MCP tools, as `mcp_<server>_<tool>`."),
});

export const request = z.strictObject({
  ...callKeys,
  sessionModel: sessionModelKey('gemini-3.8-flash'),
  parentMode: z.enum(APPROVAL_MODES).default('default').meta({
    title: 'Approval mode',
    description: "The session's mode, which every sub-agent shares.",
  }),
});

/** One `[[rule]]` of a policy file. */
export interface UserRule {
  decision: Decision;
  /** Tools or sub-agents. `*` matches any text. */
  names: string[];
  priority: number;
  modes: string[] | null;
  interactive: boolean | null;
  subagent: string | null;
  commandPrefixes: string[];
  origin: Origin;
}

export interface Settings {
  overrides: { name: string; enabled?: boolean; model?: string; origin: Origin }[];
  /** The setting that turns off a whole kind. */
  kindsOff: Partial<Record<Kind, Sourced<string>>>;
  disabledSkills: Sourced<string>[];
  excludedTools: Sourced<string>[];
  coreTools: Sourced<string[]> | null;
  /** MCP servers that start. Their tools are unknown. */
  servers: string[];
  instructionNames: string[];
  /** Strongest first. */
  rules: UserRule[];
}

export const NO_SETTINGS: Settings = {
  overrides: [],
  kindsOff: {},
  disabledSkills: [],
  excludedTools: [],
  coreTools: null,
  servers: [],
  instructionNames: ['GEMINI.md'],
  rules: [],
};

/** `settings` is there once the host is configured. */
export type Options = z.infer<typeof options> & { settings?: Settings };
export type Request = z.infer<typeof request>;

export interface Traits {
  source: 'file' | 'built-in' | 'remote';
  /** The servers of its own `mcp_servers`. */
  servers: string[];
  maxTurns: number;
  /** Why its body cannot be made into a prompt. */
  promptFault: Ruling | null;
}

export const MOST_TURNS = 30;

export const DEFAULT_TRAITS: Traits = {
  source: 'file',
  servers: [],
  maxTurns: MOST_TURNS,
  promptFault: null,
};

export type GeminiCall = Call<Options, Request, Traits>;

export function settingsOf({ settings }: Options): Settings {
  return settings ?? NO_SETTINGS;
}
