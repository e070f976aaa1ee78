import { cwdPrefixes, folderPrefix } from '../../model/common';
import { type Declaration, declarationOf } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import { builtInLocation, type FolderLocation, type Location } from '../../model/location';
import type { DiskFiles } from '../../workspace/files';
import { MODES, type Options, type Traits } from './options';

const INLINED = ruling(
  'documented',
  'It holds the instructions of a chat mode, and is not listed.',
);

function builtIn(name: string, parts: Partial<Declaration<Traits>>): Declaration<Traits> {
  return declarationOf(null, { name, traits: { id: name, reasoning: null }, ...parts });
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

const MOST_PARENTS = 8;

const BORROWED: FolderLocation['off'] = {
  status: 'disabled',
  ruling: ruling(
    'source',
    "Vixl lists what a parent folder's `.vixl` holds, then looks for it in the working directory's own, and fails to load it.",
  ),
};

const SEARCH = {
  evidence: 'documented',
  layoutEvidence: 'source',
  twins: { winner: 'last', evidence: 'source' },
  links: { files: true, folders: false, evidence: 'source' },
} as const;

/** The folder whose `.vixl` serves: the working directory, or else the nearest parent with one. */
export function projectPrefix({ cwd }: Options, files: DiskFiles): string {
  const [own = '', ...parents] = cwdPrefixes(cwd);
  if (parents.length === 0) return own;
  const paths = [...files.keys()];
  const hasFolder = (prefix: string): boolean =>
    paths.some((path) => path.startsWith(`${prefix}.vixl/`));
  return [own, ...parents.slice(0, MOST_PARENTS)].find(hasFolder) ?? own;
}

export function locations(options: Options, files: DiskFiles): Location[] {
  const { reading, homeChat, cwd } = options;
  const prefix = projectPrefix(options, files);
  const extensions = reading === 'source' ? ['.md', '.mdc'] : ['.md'];
  const agents = { ...SEARCH, kind: 'agent', layout: 'flat', extensions } as const;
  const skills = { ...SEARCH, kind: 'skill', layout: 'folders', extensions: ['.md'] } as const;
  const isLost = reading === 'source' && prefix !== folderPrefix(cwd);
  const off = homeChat ? HOME_CHAT : isLost ? BORROWED : undefined;
  const project = { scope: 'project', label: 'Project', off } as const;
  const personal = { scope: 'user', label: 'Personal' } as const;
  return [
    { ...agents, ...project, id: 'project-agents', root: `${prefix}.vixl/agents` },
    { ...agents, ...personal, id: 'personal-agents', root: '~/.vixl/agents' },
    builtInLocation('skill', 'documented', builtInSkills),
    { ...skills, ...project, id: 'project-skills', root: `${prefix}.vixl/skills` },
    { ...skills, ...personal, id: 'personal-skills', root: '~/.vixl/skills' },
  ];
}
