import { notInMenu } from '../../model/common';
import { type Declaration, declarationOf } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import { DEFAULT_TRAITS, type Traits } from './options';

export const INVESTIGATOR = 'codebase_investigator';
export const HELPER = 'cli_help';

function agent(
  name: string,
  description: string,
  maxTurns: number,
  parts: Partial<Pick<Declaration, 'model' | 'tools'>> = {},
): Declaration<Traits> {
  const traits: Traits = { ...DEFAULT_TRAITS, source: 'built-in', maxTurns };
  const hiddenFromUser = notInMenu('documented');
  return declarationOf(null, { name, description, traits, hiddenFromUser, ...parts });
}

export const builtInAgents = [
  agent(INVESTIGATOR, 'Studies how the code is built, and reports back.', 50, {
    model: 'gemini-3-flash-preview',
    tools: ['list_directory', 'read_file', 'glob', 'grep_search'],
  }),
  agent(HELPER, 'Answers questions about Gemini CLI itself.', 10, {
    model: 'flash',
    tools: ['get_internal_docs'],
  }),
  agent('generalist', "Takes any job, with the session's tools.", 20),
];

const NO_COMMAND = ruling('source', 'A built-in skill has no `/` command.');

export const builtInSkills = Object.entries({
  'skill-creator': 'Helps to write a skill.',
  'antigravity-support': 'Answers questions about Antigravity.',
}).map(([name, description]) =>
  declarationOf(null, { name, description, traits: DEFAULT_TRAITS, hiddenFromUser: NO_COMMAND }),
);
