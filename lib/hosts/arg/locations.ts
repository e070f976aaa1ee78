import { ASSUMED_SEARCH, folderPrefix } from '../../model/common';
import { ruling } from '../../model/evidence';
import type { FolderLocation, Location } from '../../model/location';
import type { Options } from './options';

export const MOST_PER_KIND = 50;

function cap(kinds: string): FolderLocation['cap'] {
  const text = `A workspace loads at most ${MOST_PER_KIND} ${kinds}. That it keeps the first in path order is assumed.`;
  return { count: MOST_PER_KIND, ruling: ruling('assumed', text) };
}

const NO_ASSISTANT: FolderLocation['off'] = {
  status: 'skipped',
  ruling: ruling(
    'documented',
    'arg has no home folder. These skills load only in a chat that gets the assistant workspace.',
  ),
};

const WORKSPACE = { scope: 'project', label: 'Workspace', evidence: 'documented' } as const;
const SKILLS = { ...ASSUMED_SEARCH, kind: 'skill', layout: 'folders', cap: cap('skills') } as const;

export function locations({ assistantWorkspace, cwd }: Options): Location[] {
  return [
    {
      ...ASSUMED_SEARCH,
      ...WORKSPACE,
      id: 'workspace-agents',
      kind: 'agent',
      layout: 'flat',
      root: `${folderPrefix(cwd)}.agents`,
      cap: cap('sub-agents'),
    },
    {
      ...SKILLS,
      id: 'assistant-skills',
      scope: 'user',
      label: 'Assistant workspace',
      evidence: 'documented',
      root: '~/.skills',
      off: assistantWorkspace ? undefined : NO_ASSISTANT,
    },
    { ...SKILLS, ...WORKSPACE, id: 'workspace-skills', root: `${folderPrefix(cwd)}.skills` },
  ];
}
