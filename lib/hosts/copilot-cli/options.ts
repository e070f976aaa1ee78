import * as z from 'zod';
import type { Call } from '../../model/call';
import {
  callKeys,
  cwdOption,
  depthKey,
  envOption,
  namesOption,
  pluginsOption,
  runningKey,
  sessionModelKey,
  text,
} from '../../model/common';
import type { Kind } from '../../model/declaration';
import type { Sourced } from '../../model/evidence';

export const options = z.strictObject({
  cwd: cwdOption,
  plugins: pluginsOption,
  addDirs: namesOption('Added folders', 'Folders given with `--add-dir`.'),
  env: envOption('COPILOT_SUBAGENT_MAX_DEPTH'),
  excludedTools: namesOption('Excluded tools', 'Exact names, as given with `--excluded-tools`.'),
  availableTools: z.array(z.string()).optional().meta({
    title: 'Available tools',
    description: 'Exact names, as given with `--available-tools`. With none, all are.',
  }),
  mcpTools: namesOption('MCP tools', "The session's MCP tools, as `server/tool`."),
});

export const request = z.strictObject({
  ...callKeys,
  model: text.optional().meta({ title: 'Call model', description: "The call's `model`." }),
  sessionModel: sessionModelKey('claude-sonnet-5'),
  depth: depthKey,
  running: runningKey,
  callerTools: z.array(z.string()).optional().meta({
    title: "Caller's tools",
    description: 'When a sub-agent makes the call: its own tools, which the new one never exceeds.',
  }),
});

export interface Settings {
  disabled: Record<Kind, Sourced<string>[]>;
  models: { name: string; model: string }[];
  /** MCP servers that start. Their tools are unknown. */
  servers: string[];
}

export const NO_SETTINGS: Settings = {
  disabled: { agent: [], skill: [] },
  models: [],
  servers: [],
};

/** `settings` is there once the host is configured. */
export type Options = z.infer<typeof options> & { settings?: Settings };
export type Request = z.infer<typeof request>;

export interface Traits {
  /** Its path below `agents/`, as the host spells it. */
  id: string;
  /** The built-in whose prompt runs: itself, or one whose name it has. */
  builtIn: string | null;
  /** The list that binds it. Ranking can put another file's here. */
  tools: string[] | null;
  models: string[];
  requiresModel: boolean;
  effort: string | null;
  servers: string[];
  seesInstructions: boolean;
  /** Set when another file's body runs under this name. */
  prompt?: string;
}

export const DEFAULT_TRAITS: Traits = {
  id: '',
  builtIn: null,
  tools: null,
  models: [],
  requiresModel: false,
  effort: null,
  servers: [],
  seesInstructions: false,
};

export type CopilotCall = Call<Options, Request, Traits>;

export function settingsOf({ settings }: Options): Settings {
  return settings ?? NO_SETTINGS;
}

export function numberFromEnv({ env }: Options, name: string, fallback: number): number {
  return Number.parseInt(env[name] ?? '', 10) || fallback;
}
