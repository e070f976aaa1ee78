import * as z from 'zod';
import {
  callKeys,
  cwdOption,
  depthKey,
  isolationKey,
  pluginsOption,
  readingOption,
  runningKey,
  sessionModelKey,
} from '../../model/common';

export const MOST_RUNNING = 3;
export const MOST_LEVELS = 3;

export const options = z.strictObject({
  cwd: cwdOption,
  reading: readingOption,
  edition: z.enum(['standard', 'open']).default('standard').meta({
    title: 'Edition',
    description: 'The open edition keeps its home folder at `~/.neox-open`, not `~/.neox`.',
  }),
  homeDirName: z.string().optional().meta({
    title: 'NEOX_HOME_DIRNAME',
    description: 'Renames the home folder. It counts only in the form `.neox-name`.',
  }),
  maxConcurrent: z.int().min(1).default(MOST_RUNNING).meta({
    title: 'Sub-agents at once',
    description: 'As set by `NEOX_MAX_CONCURRENT_AGENTS` or by the subscription plan.',
  }),
  plugins: pluginsOption,
});

export const request = z.strictObject({
  ...callKeys,
  model: z.string().optional().meta({ title: 'Call model', description: "The call's `model`." }),
  sessionModel: sessionModelKey('claude-sonnet-5'),
  subagentModel: z.string().optional().meta({
    title: 'Configured model',
    description: 'The sub-agent model in your settings.',
  }),
  depth: depthKey,
  running: runningKey,
  background: z.boolean().default(true).meta({
    title: 'In the background',
    description: "The call's `run_in_background`.",
  }),
  description: z.string().optional().meta({
    title: 'Description',
    description: "The call's short `description`. Two that are alike cannot run at once.",
  }),
  name: z
    .string()
    .optional()
    .meta({ title: 'Name', description: 'Its id, in place of `Agent-1`.' }),
  isolation: isolationKey,
  fork: z.boolean().default(false).meta({
    title: 'Fork',
    description: "Copies the conversation, and runs with the main agent's tools and model.",
  }),
  explore: z.boolean().default(false).meta({
    title: 'Explore',
    description: 'Calls the read-only `explore` tool in place of `agent`.',
  }),
});

export type Options = z.infer<typeof options>;
export type Request = z.infer<typeof request>;

export interface Traits {
  /** The built-in type that a role starts from. */
  base: string;
  /** How `base` came about. */
  baseFrom: 'written' | 'default' | 'unknown';
  deniedTools: string[];
  maxTurns: number | null;
  /** A role's prompt: its `systemPromptPrefix`, or else its body. */
  prompt: string;
}

export const DEFAULT_TRAITS: Traits = {
  base: 'code',
  baseFrom: 'default',
  deniedTools: [],
  maxTurns: null,
  prompt: '',
};

/** The type of a call that names none, and of a role whose `base` is unknown. */
export function fallbackType({ reading }: Options): string {
  return reading === 'source' ? 'shell' : 'code';
}

export function homeFolder({ edition, homeDirName = '' }: Options): string {
  if (/^\.neox-[a-z0-9-]+$/.test(homeDirName)) return `~/${homeDirName}`;
  return edition === 'open' ? '~/.neox-open' : '~/.neox';
}
