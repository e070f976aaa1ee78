// How a host declares a tool's arguments, and the declarations that several hosts share.
import * as z from 'zod';
import type { Action } from './action';

export interface ToolSpec {
  args: z.ZodObject;
  /** Takes arguments that `args` accepted. Absent when the tool has no simulation. */
  toAction?(args: never): Action;
  /** For a tool with no simulation: the action as which the host's rules judge a call. */
  judgedAs?(args: never): Action;
}

export type ToolSpecs = ReadonlyMap<string, ToolSpec>;

export function toolSpecs(specs: Record<string, ToolSpec>): ToolSpecs {
  return new Map(Object.entries(specs));
}

export function simulated<Shape extends z.ZodRawShape>(
  shape: Shape,
  toAction: (args: z.infer<z.ZodObject<Shape>>) => Action,
): ToolSpec {
  return { args: z.object(shape), toAction };
}

export function unsimulated<Shape extends z.ZodRawShape>(
  shape: Shape,
  judgedAs?: (args: z.infer<z.ZodObject<Shape>>) => Action,
): ToolSpec {
  return { args: z.looseObject(shape), judgedAs };
}

function words(description: string): z.ZodString {
  return z.string().min(1).describe(description);
}

/** Kinds of argument. The probe knows each by its identity, whatever a host calls it. */
export const ARG = {
  file: words('A path from the project root.'),
  folder: z.string().describe('Where to look, from the project root.'),
  content: z.string().meta({ description: 'The text to write.', contentMediaType: 'text/plain' }),
  oldText: words('The exact text to replace. It must occur once.'),
  newText: z.string().describe('The text to put in its place.'),
  patch: z.string().meta({
    description:
      'Sections that start with `*** Add File:`, `*** Update File:` or `*** Delete File:` and a path.',
    contentMediaType: 'text/plain',
  }),
  regex: words('A regular expression.'),
  glob: words('A glob, such as `src/**/*.ts`.'),
  command: words('A bash command.'),
  shellId: z.coerce.string().min(1).describe('The id of a background command.'),
  url: words('The address of a page.'),
  query: words('What to look for.'),
  skill: words("The skill's name."),
  agent: z.string().describe("The sub-agent's name."),
  task: words('The whole task, with all that the sub-agent needs to know.'),
  summary: words('A few words on what this is for.'),
};

export const optionalFlag = z.boolean().optional();
export const optionalCount = z.int().min(0).optional();
export const optionalText = z.string().optional();

export const firstLine = optionalCount.describe('The first line to return, counted from 1.');
export const lineCount = optionalCount.describe('How many lines to return.');

export const replacement = { old_string: ARG.oldText, new_string: ARG.newText };

type Edit = { old_string: string; new_string: string; replace_all?: boolean };

export function editing(edits: readonly (Edit & { path: string })[]): Action {
  const replacements = edits.map(({ path, old_string, new_string, replace_all }) => ({
    path,
    oldText: old_string,
    newText: new_string,
    everywhere: replace_all,
  }));
  return { operation: 'edit', replacements };
}

export function readAction(path: string, offset?: number, limit?: number): Action {
  return { operation: 'read', paths: [path], firstLine: offset, lineCount: limit };
}

export const READ_FILE = simulated(
  { path: ARG.file, offset: firstLine, limit: lineCount },
  ({ path, offset, limit }) => readAction(path, offset, limit),
);

export const LIST_FOLDER = simulated({ path: ARG.folder.optional() }, ({ path }) => ({
  operation: 'list',
  path,
  showsHidden: true,
}));

export const GLOB = simulated({ pattern: ARG.glob }, ({ pattern }) => ({
  operation: 'glob',
  pattern,
  showsHidden: true,
}));

export const WRITE_FILE = simulated({ path: ARG.file, content: ARG.content }, (file) => ({
  operation: 'write',
  files: [file],
}));

export const EDIT_FILE = simulated({ path: ARG.file, ...replacement }, (edit) => editing([edit]));

export const MULTI_EDIT = simulated(
  { path: ARG.file, edits: z.array(z.object(replacement)).min(1) },
  ({ path, edits }) => editing(edits.map((edit) => ({ ...edit, path }))),
);

export const SHELL = simulated({ command: ARG.command }, ({ command }) => ({
  operation: 'shell',
  command,
}));

export const GIT_STATUS = simulated({}, () => ({ operation: 'git-status' }));

export const FETCH = simulated({ url: ARG.url }, ({ url }) => ({ operation: 'fetch', url }));

export const LOAD_SKILL = simulated({ name: ARG.skill }, ({ name }) => ({
  operation: 'load-skill',
  name,
}));

export const LOAD_SKILL_WITH_ARGUMENTS = simulated(
  { skill: ARG.skill, args: optionalText },
  ({ skill, args }) => ({ operation: 'load-skill', name: skill, args }),
);

/** The real tool takes the patch as free text, and no arguments. */
export const FREE_TEXT_PATCH = simulated({ input: ARG.patch }, ({ input }) => ({
  operation: 'patch',
  patch: input,
}));

export const OUTPUT_MODES = {
  content: 'lines',
  files_with_matches: 'files',
  count: 'counts',
} as const;
