import { ruling } from '../evidence';
import { builtInLocation, type FolderLocation, type Location } from '../location';
import { type Reading, readingOf } from '../reading';
import { MODES, type Options, type Settings } from './options';

const INLINED = ruling(
  'documented',
  'It holds the instructions of a chat mode, and is not listed.',
);

function builtIn(name: string, parts: Partial<Reading<Settings>>): Reading<Settings> {
  return readingOf(null, { name, settings: { id: name, reasoning: null }, ...parts });
}

const builtInSkills = [
  ...['agent', 'skill', 'rule', 'plan'].map((kind) =>
    builtIn(`create-${kind}`, { description: `Guides the model through writing a new ${kind}.` }),
  ),
  ...MODES.map((mode) =>
    builtIn(mode, {
      description: `The instructions of the ${mode} chat mode.`,
      hiddenFromUser: INLINED,
      hiddenFromModel: INLINED,
    }),
  ),
];

const HOME_CHAT: FolderLocation['off'] = {
  status: 'disabled',
  ruling: ruling('documented', 'A home chat has no project scope.'),
};

const SEARCH = {
  evidence: 'documented',
  layoutEvidence: 'ran',
  twins: { winner: 'last', evidence: 'ran' },
  links: { files: true, folders: false, evidence: 'source' },
} as const;

export function locations({ reading, homeChat }: Options): Location[] {
  const extensions = reading === 'source' ? ['.md', '.mdc'] : ['.md'];
  const agents = { ...SEARCH, kind: 'agent', layout: 'flat', extensions } as const;
  const skills = { ...SEARCH, kind: 'skill', layout: 'folders', extensions: ['.md'] } as const;
  const off = homeChat ? HOME_CHAT : undefined;
  const project = { scope: 'project', label: 'Project', off } as const;
  const personal = { scope: 'user', label: 'Personal' } as const;
  return [
    { ...agents, ...project, id: 'project-agents', root: '.vixl/agents' },
    { ...agents, ...personal, id: 'personal-agents', root: '~/.vixl/agents' },
    builtInLocation('skill', 'documented', builtInSkills),
    { ...skills, ...project, id: 'project-skills', root: '.vixl/skills' },
    { ...skills, ...personal, id: 'personal-skills', root: '~/.vixl/skills' },
  ];
}
