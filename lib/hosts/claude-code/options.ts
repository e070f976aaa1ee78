import * as z from 'zod';
import type { Call } from '../../model/call';
import {
  callKeys,
  cwdOption,
  depthKey,
  folderPrefix,
  isolationKey,
  pluginsOption,
  runningKey,
  text,
} from '../../model/common';
import type { Origin, Ruling, Sourced } from '../../model/evidence';
import type { Decision } from '../../model/policy';
import { absolutePath } from '../../model/runtime/places';

export const PERMISSION_MODES = [
  'default',
  'acceptEdits',
  'auto',
  'dontAsk',
  'bypassPermissions',
  'plan',
] as const;
export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
export const SKILL_OVERRIDES = ['on', 'name-only', 'user-invocable-only', 'off'] as const;
export const MEMORY_SCOPES = ['user', 'project', 'local'] as const;

export type PermissionMode = (typeof PERMISSION_MODES)[number];

const names = z.array(z.string()).default([]);

export const options = z.strictObject({
  cwd: cwdOption,
  trusted: z.boolean().default(true).meta({
    title: 'Trusted folder',
    description:
      "Without trust, the project's allow rules, marketplaces and inline servers are dropped.",
  }),
  addDirs: names.meta({ title: 'Added folders', description: 'Folders given with `--add-dir`.' }),
  visitedDirs: names.meta({
    title: 'Folders worked in',
    description: 'Sub-folders in which a file has been read, which wakes their own skills.',
  }),
  managedDir: z.string().optional().meta({
    title: 'Managed folder',
    description: "The folder of the workspace that stands for your organisation's managed one.",
  }),
  plugins: pluginsOption,
  cliAgents: z.record(z.string(), z.record(z.string(), z.unknown())).default({}).meta({
    title: '--agents',
    description: 'Sub-agents given as JSON for this session.',
  }),
  deny: names.meta({
    title: 'Deny rules',
    description: 'Rules to add to those of the settings files, such as `Agent(Explore)`.',
  }),
  skillOverrides: z
    .record(z.string(), z.enum(SKILL_OVERRIDES))
    .default({})
    .meta({ title: 'Skill overrides', description: 'Laid over those of the settings files.' }),
  availableModels: z.array(z.string()).optional().meta({
    title: 'Available models',
    description: 'Added to `availableModels` of the settings files. With none, all are.',
  }),
  env: z.record(z.string(), z.coerce.string()).default({}).meta({
    title: 'Environment',
    description:
      "The shell's variables, such as `CLAUDE_CODE_SUBAGENT_MODEL`. A settings file beats them.",
  }),
  mcpTools: names.meta({
    title: 'MCP tools',
    description: "The full names of the session's MCP tools.",
  }),
  projectPath: z.string().optional().meta({
    title: 'Project path',
    description:
      'Where the project lies on your disk, for settings that hold an absolute path. The command line fills it in.',
  }),
});

export const request = z.strictObject({
  ...callKeys,
  model: z.string().optional().meta({ title: 'Call model', description: "The call's `model`." }),
  effort: z.enum(EFFORTS).optional().meta({ title: 'Effort', description: "The call's `effort`." }),
  sessionModel: text.optional().meta({
    title: 'Session model',
    description:
      'The model of the main agent. Unset, the settings decide, or else it is `claude-sonnet-5`.',
  }),
  parentMode: z.enum(PERMISSION_MODES).optional().meta({
    title: 'Parent mode',
    description:
      "The parent's permission mode. Unset, the settings decide, or else it is `default`.",
  }),
  background: z.boolean().optional().meta({
    title: 'In the background',
    description:
      "A background run has fewer tools. Unset, only the session's own children run there.",
  }),
  depth: depthKey,
  running: runningKey,
  isolation: isolationKey,
});

/** One entry of `permissions.allow`, `ask` or `deny`, or of a skill's `allowed-tools`. */
export interface PermissionRule {
  decision: Decision;
  text: string;
  origin?: Origin;
  /** The absolute folder at which a path with one leading slash starts, if not the working one. */
  anchor?: string;
  /** The `!` rules that follow it in its list. */
  exemptions?: string[];
}

/** What the settings files come to, beyond the options that they share with the user's choices. */
export interface Settings {
  rules: PermissionRule[];
  /** Set when only the managed rules count. */
  isManagedOnly: boolean;
  mode?: Sourced<PermissionMode>;
  forbidsBypass: boolean;
  model?: Sourced<string>;
  /** The sub-agent that takes over the session. */
  agent?: Sourced<string>;
  /** Absolute folders that count as the workspace, beside the working directory. */
  folders: string[];
  /** MCP servers that start, as their tools' names spell them. Their tools are unknown. */
  servers: string[];
  disabledServers: string[];
  skipsInlineCommands: boolean;
  /** Set when only managed hooks run. */
  skipsHooks: boolean;
  /** What they do that a dry run leaves out. */
  remarks: Ruling[];
}

export const NO_SETTINGS: Settings = {
  rules: [],
  isManagedOnly: false,
  forbidsBypass: false,
  folders: [],
  servers: [],
  disabledServers: [],
  skipsInlineCommands: false,
  skipsHooks: false,
  remarks: [],
};

/** `settings` is there once the host is configured. */
export type Options = z.infer<typeof options> & { settings?: Settings };
export type Request = z.infer<typeof request>;

export interface Traits {
  source: 'file' | 'plugin' | 'built-in';
  deniedTools: string[];
  permissionMode: PermissionMode | null;
  memory: (typeof MEMORY_SCOPES)[number] | null;
  effort: (typeof EFFORTS)[number] | null;
  maxTurns: number | null;
  forcesBackground: boolean;
  omitsInstructions: boolean;
  /** The skills whose text is preloaded. */
  skills: string[];
  /** The servers whose tools `mcpServers` adds: the session's by name, and its own. */
  namedServers: string[];
  ownServers: string[];
}

export const DEFAULT_TRAITS: Traits = {
  source: 'file',
  deniedTools: [],
  permissionMode: null,
  memory: null,
  effort: null,
  maxTurns: null,
  forcesBackground: false,
  omitsInstructions: false,
  skills: [],
  namedServers: [],
  ownServers: [],
};

export type ClaudeCall = Call<Options, Request, Traits>;

export function settingsOf({ settings }: Options): Settings {
  return settings ?? NO_SETTINGS;
}

/** The working directory on the mock disk. */
export function absoluteCwdOf({ cwd }: Options): string {
  return absolutePath(folderPrefix(cwd));
}
