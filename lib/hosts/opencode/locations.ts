import { join } from 'pathe';
import { cwdPrefixes, DOT_FOLDERS, folderPrefix, PLAIN_SEARCH } from '../../model/common';
import { ANY_DEPTH, type FolderLocation } from '../../model/location';
import { HOME, isInHome } from '../../workspace/paths';
import type { Options } from './options';
import { type ConfigFolder, offBy } from './sources';

const AGENTS = {
  ...PLAIN_SEARCH,
  kind: 'agent',
  layout: 'tree',
  twins: { winner: 'last', evidence: 'assumed', isRace: true },
} as const;

const SKILLS = { ...AGENTS, kind: 'skill', layout: 'folders', depth: ANY_DEPTH } as const;

function folderIn(
  { root: parent, ...folder }: ConfigFolder,
  name: string,
  shape: Partial<FolderLocation>,
): FolderLocation {
  const root = `${parent}/${name}`;
  const isUsual = name === 'agents' || name === 'skills';
  const label = isUsual ? folder.label : `${folder.label} ${name}/`;
  return {
    ...AGENTS,
    ...folder,
    ...shape,
    id: root,
    root,
    label,
    isRare: folder.isRare || !isUsual,
  };
}

/** Strongest first. */
export function agentFoldersIn(folder: ConfigFolder): FolderLocation[] {
  return [
    ...['modes', 'mode'].map((name) => folderIn(folder, name, { layout: 'flat' })),
    ...['agents', 'agent'].map((name) => folderIn(folder, name, {})),
  ];
}

/** `folders` and `paths` are in scan order. The last that is scanned usually wins, so it comes first. */
export function skillFoldersOf(
  options: Options,
  folders: readonly ConfigFolder[],
  paths: readonly string[],
): FolderLocation[] {
  const borrowedIn = (prefix: string): FolderLocation[] =>
    ['.claude', '.agents'].map((name) => {
      const variables =
        name === '.claude' ? ['DISABLE_CLAUDE_CODE_SKILLS', 'DISABLE_CLAUDE_CODE'] : [];
      const scope = isInHome(prefix) ? 'user' : 'project';
      const off = offBy(options, ...variables, 'DISABLE_EXTERNAL_SKILLS');
      return folderIn(
        { root: `${prefix}${name}`, scope, label: `${prefix}${name}`, off },
        'skills',
        { ...SKILLS, borrowed: true },
      );
    });
  const own = { ...SKILLS, unsearched: DOT_FOLDERS };
  const named = paths.map((path): FolderLocation => {
    const root = folderPrefix(isInHome(path) ? path : join(options.cwd, path)).slice(0, -1);
    return { ...own, id: `skills.paths:${root}`, scope: 'session', label: 'skills.paths', root };
  });
  return [
    ...[HOME, ...cwdPrefixes(options.cwd)].flatMap(borrowedIn),
    ...folders.flatMap((folder) => ['skill', 'skills'].map((name) => folderIn(folder, name, own))),
    ...named,
  ].reverse();
}
