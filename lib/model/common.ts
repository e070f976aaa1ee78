// Declarations that several hosts share.
import * as z from 'zod';
import type { Lookup, ReadingId } from './call';
import type { Declaration } from './declaration';
import type { Evidence, Ruling } from './evidence';
import { ruling } from './evidence';
import type { FieldSpec } from './field-spec';
import type { FolderLocation } from './location';

export const text = z.string().min(1);
export const flag = z.boolean();
export const nameList = z.union([text, z.array(z.string())]);

export const readingOption = z
  .enum(['documented', 'source'] satisfies ReadingId[])
  .default('documented')
  .meta({
    title: 'Reading',
    description: 'Whether the documentation or the published source decides where they disagree.',
  });

export const cwdOption = z.string().default('').meta({
  title: 'Working directory',
  description: 'Where the session starts, from the project root.',
  suggests: 'cwd',
});

export const callKeys = {
  agent: z.string().optional().meta({ title: 'Agent', description: 'The name in the call.' }),
  path: z.string().optional().meta({
    title: 'Path',
    description: 'Lists only the tools that may act on this file.',
  }),
};

export function sessionModelKey(fallback: string): z.ZodDefault<z.ZodString> {
  return text.default(fallback).meta({
    title: 'Session model',
    description: 'The model of the main agent.',
  });
}

export const runningKey = z.int().min(0).default(0).meta({
  title: 'Already running',
  description: 'How many sub-agents are running when the call is made.',
});

export const depthKey = z.int().min(1).default(1).meta({
  title: 'Depth',
  description: 'The level of the new sub-agent; 1 for a child of the main session.',
});

export const isolationKey = z.enum(['worktree']).optional().meta({
  title: 'Isolation',
  description: 'Gives it a git worktree, so that its changes stay out of the project.',
});

export const pluginsOption = z.record(text, text).default({}).meta({
  title: 'Plugins',
  description: 'Each enabled plugin by name, with its folder in the workspace.',
});

export function namesOption(
  title: string,
  description: string,
): z.ZodDefault<z.ZodArray<z.ZodString>> {
  return z.array(z.string()).default([]).meta({ title, description });
}

export function envOption(example: string): z.ZodType<Record<string, string>> {
  const description = `The shell's variables, such as \`${example}\`.`;
  return z
    .record(z.string(), z.coerce.string())
    .default({})
    .meta({ title: 'Environment', description });
}

/** A folder as a prefix for paths inside it. */
export function folderPrefix(folder: string): string {
  const path = folder.replace(/^\.(\/|$)/, '').replace(/\/$/, '');
  return path === '' ? '' : `${path}/`;
}

/** The working directory and each of its parents as path prefixes, nearest first. */
export function cwdPrefixes(cwd: string): string[] {
  const names = folderPrefix(cwd).split('/').slice(0, -1);
  return [...names.map((_, index) => `${names.slice(0, index + 1).join('/')}/`).reverse(), ''];
}

/** How a folder is searched when a host's sources do not say. */
export const ASSUMED_SEARCH = {
  extensions: ['.md'],
  layoutEvidence: 'assumed',
  twins: { winner: 'first', evidence: 'assumed' },
  links: { files: true, folders: true, evidence: 'assumed' },
} as const satisfies Partial<FolderLocation>;

/** How a folder is searched where the real program was seen to do nothing special. */
export const PLAIN_SEARCH = {
  extensions: ['.md'],
  evidence: 'ran',
  layoutEvidence: 'ran',
  twins: { winner: 'first', evidence: 'ran' },
  links: { files: true, folders: true, evidence: 'ran' },
} as const satisfies Partial<FolderLocation>;

export const DOT_FOLDERS: FolderLocation['unsearched'] = {
  pattern: /(^|\/)\.[^/]*\//,
  ruling: ruling('ran', 'It lies in a folder whose name starts with a dot, which is not searched.'),
};

export function notInMenu(evidence: Evidence): Ruling {
  return ruling(evidence, 'The main agent starts a sub-agent; the `/` menu does not list it.');
}

/** The optional keys of the Agent Skills format that only inform. */
export function informationalSkillFields(evidence: Evidence): FieldSpec[] {
  return [
    {
      key: 'license',
      schema: text,
      description: 'The name of a licence, or of a bundled file that holds it. It only informs.',
      whenAbsent: 'nothing',
      evidence,
    },
    {
      key: 'compatibility',
      schema: text,
      description: 'What the skill needs from its environment. It only informs.',
      whenAbsent: 'nothing',
      evidence,
    },
    {
      key: 'metadata',
      role: 'metadata',
      schema: z.record(z.string(), z.unknown()),
      description: 'A map for your own use. No key inside it acts as a field.',
      whenAbsent: 'nothing',
      evidence,
    },
  ];
}

/** Matches a name letter for letter, with no fallback. */
export function lookUpExactly<Agent extends Declaration>(
  catalog: readonly Agent[],
  name: string,
  evidence: Evidence,
): Lookup<Agent> {
  const agent = catalog.find((candidate) => candidate.name === name) ?? null;
  const step = agent
    ? `\`${name}\` matches an active sub-agent exactly.`
    : `No active sub-agent is called \`${name}\`, and there is no fallback.`;
  const steps = [ruling(evidence, agent || name ? step : 'The call names no sub-agent.')];
  return { agent, label: name, steps, starts: agent !== null };
}
