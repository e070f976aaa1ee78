import * as z from 'zod';
import { callKeys, cwdOption, sessionModelKey } from '../../model/common';

export const MOST_ITERATIONS = 500;

export const options = z.strictObject({
  cwd: cwdOption,
  trusted: z.boolean().default(true).meta({
    title: 'Workspace trusted',
    description: 'Nothing inside the project loads until you accept the trust prompt.',
  }),
  disabledPlugins: z.array(z.string()).default([]).meta({
    title: 'Plugins left out',
    suggests: 'plugin',
    description: 'Plugin folders to treat as not installed.',
  }),
});

export const request = z.strictObject({
  ...callKeys,
  sessionModel: sessionModelKey('claude-sonnet-5'),
});

export type Options = z.infer<typeof options>;
export type Request = z.infer<typeof request>;

export interface Traits {
  /** What the permission gate lets it write, and where that limit comes from. */
  access: 'any' | 'tests' | 'built-in-read-only' | 'forced-read-only';
  hasMemory: boolean;
  /** A skill's `mode`. */
  mode: string | null;
  /** The plugin folder that it came from. */
  plugin: string | null;
}

export const DEFAULT_TRAITS: Traits = {
  access: 'any',
  hasMemory: false,
  mode: null,
  plugin: null,
};
