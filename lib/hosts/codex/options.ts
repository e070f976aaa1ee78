import * as z from 'zod';
import type { Call } from '../../model/call';
import { callKeys, cwdOption, depthKey, runningKey, text } from '../../model/common';
import type { Origin, Sourced } from '../../model/evidence';

export const SANDBOX_MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const;
export type SandboxMode = (typeof SANDBOX_MODES)[number];

export const options = z.strictObject({
  cwd: cwdOption,
  trust: z.enum(['trusted', 'untrusted', 'unset']).default('trusted').meta({
    title: 'Trust',
    description: "Unless it is `trusted`, the project's agents and `config.toml` are ignored.",
  }),
  managedDir: z.string().optional().meta({
    title: 'System folder',
    description: 'The folder of the workspace that stands for `/etc/codex`.',
  }),
});

export const request = z.strictObject({
  ...callKeys,
  model: text.optional().meta({ title: 'Call model', description: "The call's `model`." }),
  effort: text.optional().meta({ title: 'Effort', description: "The call's `reasoning_effort`." }),
  sessionModel: text.optional().meta({
    title: 'Session model',
    description:
      'The model of the main agent. Unset, the settings decide, or else it is `gpt-6.3-astra`.',
  }),
  parentMode: z.enum(SANDBOX_MODES).optional().meta({
    title: 'Sandbox',
    description:
      "The parent's sandbox, which its children share. Unset, the settings and the trust decide.",
  }),
  depth: depthKey,
  running: runningKey,
});

/** What a table `[agents.<name>]` says of the file that it names. */
export interface DeclaredRole {
  name: string;
  description: string;
  file: string;
  declaredIn: string;
}

/** An entry of `skills.config` in the user's settings. */
export interface SkillSwitch {
  name: string | null;
  path: string | null;
  enabled: boolean;
  origin: Origin;
}

/** What `agents/openai.yaml` says of the skill beside it, where that is not the usual. */
export type SkillPolicy = 'manual-only' | 'other-product';

export interface Settings {
  model?: string;
  effort?: string;
  sandbox?: Sourced<SandboxMode>;
  /** What `[sandbox_workspace_write]` adds: the network, and further folders. */
  hasNetwork?: boolean;
  writableRoots?: string[];
  /** The places of the switches that are off. */
  noAgents?: Origin;
  noShell?: Origin;
  mostRunning?: number;
  mostLevels?: number;
  subagentModel?: string;
  subagentEffort?: string;
  showsDescriptions?: boolean;
  instructionBytes?: number;
  instructionNames: string[];
  /** MCP servers that start. Their tools are unknown. */
  servers: string[];
  roles: DeclaredRole[];
  skillSwitches: SkillSwitch[];
  /** By a skill's folder. */
  skillPolicies: Record<string, SkillPolicy>;
  /** By the folder of a plugin: the name that the skills below it get before their own. */
  namespaces: [folder: string, name: string][];
}

export const NO_SETTINGS: Settings = {
  instructionNames: [],
  servers: [],
  roles: [],
  skillSwitches: [],
  skillPolicies: {},
  namespaces: [],
};

/** `settings` is there once the host is configured. */
export type Options = z.infer<typeof options> & { settings?: Settings };
export type Request = z.infer<typeof request>;

export interface Traits {
  effort: string | null;
  hasShell: boolean;
  /** The skills that it is not shown, by name or by path. */
  hiddenSkills: string[];
  seesSkills: boolean;
  seesBundledSkills: boolean;
  /** Set on a table with no `config_file`, which takes a weaker layer's file. */
  lacksFile: boolean;
}

export const DEFAULT_TRAITS: Traits = {
  effort: null,
  hasShell: true,
  hiddenSkills: [],
  seesSkills: true,
  seesBundledSkills: true,
  lacksFile: false,
};

export type CodexCall = Call<Options, Request, Traits>;

export function settingsOf({ settings }: Options): Settings {
  return settings ?? NO_SETTINGS;
}

export function sandboxOf({ request, options }: Omit<CodexCall, 'agent'>): SandboxMode {
  const usual = options.trust === 'unset' ? 'read-only' : 'workspace-write';
  return request.parentMode ?? settingsOf(options).sandbox?.value ?? usual;
}
