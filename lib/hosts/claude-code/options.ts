import * as z from 'zod';
import {
  callKeys,
  cwdOption,
  depthKey,
  isolationKey,
  pluginsOption,
  runningKey,
  sessionModelKey,
} from '../../model/common';

export const PERMISSION_MODES = [
  'default',
  'acceptEdits',
  'auto',
  'dontAsk',
  'bypassPermissions',
  'plan',
] as const;
export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
export const MEMORY_SCOPES = ['user', 'project', 'local'] as const;

export type PermissionMode = (typeof PERMISSION_MODES)[number];

const names = z.array(z.string()).default([]);

export const options = z.strictObject({
  cwd: cwdOption,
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
    description: 'The setting `permissions.deny`, such as `Agent(Explore)` or `WebFetch`.',
  }),
  skillOverrides: z
    .record(z.string(), z.enum(['on', 'name-only', 'user-invocable-only', 'off']))
    .default({})
    .meta({ title: 'Skill overrides', description: 'The setting `skillOverrides`.' }),
  availableModels: z.array(z.string()).optional().meta({
    title: 'Available models',
    description: 'The setting `availableModels`. Unset means all.',
  }),
  env: z.record(z.string(), z.coerce.string()).default({}).meta({
    title: 'Environment',
    description: 'Variables such as `CLAUDE_CODE_SUBAGENT_MODEL`.',
  }),
  mcpTools: names.meta({
    title: 'MCP tools',
    description: "The full names of the session's MCP tools.",
  }),
});

export const request = z.strictObject({
  ...callKeys,
  model: z.string().optional().meta({ title: 'Call model', description: "The call's `model`." }),
  effort: z.enum(EFFORTS).optional().meta({ title: 'Effort', description: "The call's `effort`." }),
  sessionModel: sessionModelKey('claude-sonnet-5'),
  parentMode: z.enum(PERMISSION_MODES).default('default').meta({
    title: 'Parent mode',
    description: "The parent's permission mode.",
  }),
  background: z.boolean().default(true).meta({
    title: 'In the background',
    description: 'A background run has fewer tools than one in the foreground.',
  }),
  depth: depthKey,
  running: runningKey,
  isolation: isolationKey,
});

export type Options = z.infer<typeof options>;
export type Request = z.infer<typeof request>;

export interface Traits {
  origin: 'file' | 'plugin' | 'built-in';
  deniedTools: string[];
  permissionMode: PermissionMode | null;
  memory: (typeof MEMORY_SCOPES)[number] | null;
  effort: (typeof EFFORTS)[number] | null;
  maxTurns: number | null;
  forcesBackground: boolean;
  omitsInstructions: boolean;
  /** The skills whose text is preloaded. */
  skills: string[];
}

export const DEFAULT_TRAITS: Traits = {
  origin: 'file',
  deniedTools: [],
  permissionMode: null,
  memory: null,
  effort: null,
  maxTurns: null,
  forcesBackground: false,
  omitsInstructions: false,
  skills: [],
};
