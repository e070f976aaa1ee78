import { notInMenu } from '../../model/common';
import { type Declaration, declarationOf } from '../../model/declaration';
import { DEFAULT_TRAITS, type Traits } from './options';
import { READ_TOOLS } from './tools';

type Parts = Partial<Pick<Declaration, 'model' | 'tools'> & Pick<Traits, 'access'>>;

function agent(name: string, description: string, parts: Parts): Declaration<Traits> {
  const { access = 'built-in-read-only', ...rest } = parts;
  const traits = { ...DEFAULT_TRAITS, access };
  const hiddenFromUser = notInMenu('documented');
  return declarationOf(null, { name, description, traits, hiddenFromUser, ...rest });
}

const BROWSING = ['read_file', 'search_files', 'glob', 'list_directory', 'get_symbols'];

export const builtInAgents = [
  agent('reviewer', 'Looks for defects in a change.', {
    tools: [...READ_TOOLS, 'bash', 'bash_output'],
  }),
  agent('security-auditor', 'Searches the code for vulnerabilities.', {
    model: 'pro',
    tools: [...BROWSING, 'get_workspace_symbols', 'bash'],
  }),
  agent('explorer', 'Finds code fast.', { model: 'turbo', tools: READ_TOOLS }),
  agent('planner', 'Works out a plan before a change.', { model: 'pro', tools: READ_TOOLS }),
  agent('test-writer', 'Writes tests, and touches no other file.', {
    access: 'tests',
    tools: [...BROWSING, 'write_file', 'edit_file', 'multi_edit', 'bash'],
  }),
  agent('devops-advisor', 'Gives advice on pipelines and containers.', {
    model: 'pro',
    tools: READ_TOOLS,
  }),
  agent('general-purpose', 'Takes any other job, with every tool.', { access: 'any' }),
];

export const builtInSkills = [
  declarationOf(null, {
    name: 'review',
    description: 'Reviews the current changes.',
    traits: DEFAULT_TRAITS,
  }),
];
