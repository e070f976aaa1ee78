import { splitNames } from '../../formats/values';
import { cwdPrefixes, DOT_FOLDERS, folderPrefix, PLAIN_SEARCH } from '../../model/common';
import { ruling } from '../../model/evidence';
import {
  ANY_DEPTH,
  builtInLocation,
  type FolderLocation,
  type Location,
} from '../../model/location';
import { builtInAgents, builtInSkills } from './built-ins';
import type { Options } from './options';

const SHAPES = {
  agents: {
    ...PLAIN_SEARCH,
    kind: 'agent',
    layout: 'tree',
    unsearched: {
      pattern: /(^|\/)\./,
      ruling: ruling('ran', 'A file or a folder whose name starts with a dot is passed over.'),
    },
  },
  skills: {
    ...PLAIN_SEARCH,
    kind: 'skill',
    layout: 'folders',
    depth: ANY_DEPTH,
    unsearched: DOT_FOLDERS,
  },
  commands: { ...PLAIN_SEARCH, kind: 'skill', layout: 'flat', extensions: ['.md', '.MD'] },
} as const;

type Base = Pick<FolderLocation, 'scope' | 'label' | 'root'> & Partial<FolderLocation>;

const USER: Base = { scope: 'user', label: 'Personal', root: '~/.copilot/' };
const USER_SHARED: Base = {
  scope: 'user',
  label: 'Personal shared',
  root: '~/.agents/',
  borrowed: true,
};

function folders(shape: keyof typeof SHAPES, bases: readonly Base[]): FolderLocation[] {
  return bases.map((base) => {
    const root = `${base.root}${shape}`;
    return { ...SHAPES[shape], ...base, id: root, root };
  });
}

export function locationsOf({ cwd, addDirs, plugins, env }: Options): Location[] {
  const upwards = (folder: string, label: string): Base[] =>
    cwdPrefixes(cwd).map((prefix) => ({
      scope: 'project',
      label: `${label} ${prefix}`.trim(),
      root: `${prefix}${folder}/`,
      borrowed: folder !== '.github',
    }));
  const [own, claude] = [upwards('.github', 'Project'), upwards('.claude', 'Project .claude')];
  const added = addDirs.map(
    (folder): Base => ({
      scope: 'project',
      label: `Added ${folder}`,
      root: `${folderPrefix(folder)}.github/`,
    }),
  );
  const ofPlugins = Object.entries(plugins).map(
    ([plugin, root]): Base => ({
      scope: 'plugin',
      label: `Plugin ${plugin}`,
      root: folderPrefix(root),
      plugin,
    }),
  );
  const named = splitNames(env.COPILOT_SKILLS_DIRS ?? '').map((folder): FolderLocation => {
    const root = folderPrefix(folder).slice(0, -1);
    return {
      ...SHAPES.skills,
      id: `named:${root}`,
      scope: 'session',
      label: 'COPILOT_SKILLS_DIRS',
      root,
    };
  });

  return [
    ...folders('agents', [USER, ...own, ...claude, ...added]),
    ...folders('agents', ofPlugins).map((folder) => ({ ...folder, layout: 'flat' as const })),
    builtInLocation('agent', 'ran', builtInAgents),
    ...folders('skills', [
      ...own,
      ...upwards('.agents', 'Project shared'),
      ...claude,
      ...added,
      ...ofPlugins,
      USER,
      USER_SHARED,
    ]),
    ...named,
    builtInLocation('skill', 'ran', builtInSkills),
    ...folders('commands', upwards('.claude', 'Project commands')),
  ];
}
