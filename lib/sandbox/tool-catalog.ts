import * as z from 'zod';
import type { Host } from '../model/host';
import type { Runtime } from '../model/runtime';
import type { Effect, Operation } from '../model/tool';

/** A tool as a form or a model needs to know it. */
export interface ToolCard {
  name: string;
  effect: Effect;
  description: string;
  schema: z.core.JSONSchema.JSONSchema;
  isSimulated: boolean;
}

/** Our own words: the hosts' descriptions of their tools are not all public. */
const DESCRIPTIONS: Record<Operation, string> = {
  read: 'Reads a text file.',
  list: 'Lists a folder.',
  tree: 'Shows the tree below a folder.',
  glob: 'Finds files by a glob.',
  search: 'Searches the content of files.',
  write: 'Creates or overwrites a file.',
  edit: 'Replaces text in a file.',
  'multi-edit': 'Makes several replacements, all or none.',
  patch: 'Applies a patch to one or more files.',
  move: 'Moves or renames a file.',
  delete: 'Deletes a file.',
  'make-folder': 'Creates a folder.',
  shell: 'Runs a bash command in the project.',
  'shell-output': 'Returns what a background command has printed.',
  'shell-stop': 'Stops a background command.',
  'git-status': 'Lists the changed files.',
  'git-diff': 'Shows changes as a diff.',
  'git-log': 'Lists the commits.',
  'git-commit': 'Commits changes.',
  fetch: 'Returns the text of a web page.',
  'web-search': 'Searches the web.',
  browse: 'Opens a page in the browser.',
  'load-skill': "Loads a skill's instructions.",
  'list-skills': 'Lists the skills.',
  spawn: 'Gives a task to a sub-agent.',
};

export function toolCard(host: Host, runtime: Runtime, name: string): ToolCard {
  const { effect = 'other', operation } = host.tools.find((tool) => tool.name === name) ?? {};
  const { args = z.looseObject({}), toAction } = runtime.tools.get(name) ?? {};
  const { $schema, ...schema } = z.toJSONSchema(args, { io: 'input' });
  return {
    name,
    effect,
    description: operation ? DESCRIPTIONS[operation] : `The host's \`${name}\` tool.`,
    schema,
    isSimulated: toAction !== undefined,
  };
}
