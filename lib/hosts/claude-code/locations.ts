import { cwdPrefixes, folderPrefix, PLAIN_SEARCH } from '../../model/common';
import type { Declaration } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import { builtInLocation, type FolderLocation, type Location } from '../../model/location';
import { baseName, folderOf } from '../../workspace/paths';
import { builtInAgents, bundledSkills } from './built-ins';
import type { Options } from './options';
import type { Component, Plugin } from './plugins/plugin';
import { withOverride } from './read-skill';

const SEARCH = { ...PLAIN_SEARCH, twins: { winner: 'last', evidence: 'ran' } } as const;

const SHAPES = {
  agents: { ...SEARCH, kind: 'agent', layout: 'tree' },
  skills: { ...SEARCH, kind: 'skill', layout: 'folders' },
  commands: { ...SEARCH, kind: 'skill', layout: 'tree' },
} as const;

type Shape = keyof typeof SHAPES;

/** A folder that holds `agents/`, `skills/` and `commands/`. */
type Base = Pick<FolderLocation, 'id' | 'scope' | 'label' | 'root'> & Partial<FolderLocation>;

const USER: Base = { id: 'user', scope: 'user', label: 'User', root: '~/.claude/' };

const DORMANT: FolderLocation['off'] = {
  status: 'disabled',
  ruling: ruling('ran', "A sub-folder's skills load once a file there is read or edited."),
};

function folderIn(shape: Shape, base: Base): FolderLocation {
  return {
    ...SHAPES[shape],
    ...base,
    id: `${base.id}-${shape}`,
    label: shape === 'commands' ? `${base.label} commands` : base.label,
    root: `${base.root}${shape}`,
  };
}

function folders(shape: Shape, bases: readonly Base[]): FolderLocation[] {
  return bases.map((base) => folderIn(shape, base));
}

function projectBase(id: string, prefix: string): Base {
  return {
    id: prefix ? `${id}:${prefix}` : id,
    scope: 'project',
    label: prefix ? `Project ${prefix}` : 'Project',
    root: `${prefix}.claude/`,
  };
}

/** A path that a manifest lists: one file, one skill, or a folder of them. */
function listedLocation(
  usual: FolderLocation,
  { path, isFile, listedIn }: Component,
): FolderLocation {
  const id = `${usual.id}:${path}`;
  if (!isFile) return { ...usual, id, root: path };
  return {
    ...usual,
    id,
    layout: 'flat',
    root: folderOf(path),
    only: { names: [baseName(path)], listedIn },
  };
}

function pluginFolders(shape: Shape, plugin: Plugin): FolderLocation[] {
  const { name, root, refusal, listed, replaced } = plugin;
  const usual = folderIn(shape, {
    id: `plugin-${name}`,
    scope: 'plugin',
    label: `Plugin ${name}`,
    root: folderPrefix(root),
    plugin: name,
    extensions: ['.md', '.MD'],
    // The disk's order decides, which differs from one machine to the next.
    twins: { winner: shape === 'skills' ? 'first' : 'last', evidence: 'assumed' },
    off: refusal ? { status: 'skipped', ruling: refusal, cause: 'plugin-refused' } : undefined,
  });
  const others = listed[shape].map((component) => listedLocation(usual, component));
  const why = replaced[shape];
  if (others.some((other) => other.root === usual.root && !other.only)) return others;
  const off = why && ({ status: 'skipped', ruling: why, cause: 'not-listed' } as const);
  return [...others, { ...usual, off: usual.off ?? off }];
}

function flagLocations(definitions: readonly Declaration[]): Location[] {
  const place = { id: 'flag-agents', scope: 'session', label: '--agents', root: 'cli:' } as const;
  return definitions.length > 0
    ? [{ ...builtInLocation('agent', 'ran', definitions), ...place }]
    : [];
}

/** The working directory, its parents and the added folders, as path prefixes. */
export function projectPrefixesOf({ cwd, addDirs }: Options): string[] {
  return [...new Set([...cwdPrefixes(cwd), ...addDirs.map(folderPrefix)])];
}

export function locationsOf(
  options: Options,
  plugins: readonly Plugin[],
  flagAgents: readonly Declaration[],
): Location[] {
  const { managedDir, visitedDirs } = options;
  const managed = (managedDir === undefined ? [] : [folderPrefix(managedDir)]).map(
    (prefix): Base => ({
      id: 'managed',
      scope: 'managed',
      label: 'Managed',
      root: `${prefix}.claude/`,
    }),
  );
  const project = projectPrefixesOf(options).map((prefix) => projectBase('project', prefix));
  const visited = visitedDirs.map((folder) => projectBase('nested', folderPrefix(folder)));
  const unvisited = projectBase('nested', `${folderPrefix(options.cwd)}**/`);
  const ofPlugins = (shape: Shape): Location[] =>
    plugins.flatMap((plugin) => pluginFolders(shape, plugin));
  const bundled = bundledSkills.map((skill) => withOverride(skill, options));

  return [
    ...folders('agents', managed),
    ...flagLocations(flagAgents),
    ...folders('agents', [...project, USER]),
    ...ofPlugins('agents'),
    builtInLocation('agent', 'ran', builtInAgents),

    ...folders('skills', [...managed, USER, ...project]),
    ...folders('commands', [...managed, USER, ...project]),
    ...folders('skills', [...visited, { ...unvisited, label: 'Sub-folder', off: DORMANT }]),
    ...ofPlugins('commands'),
    ...ofPlugins('skills'),
    builtInLocation('skill', 'ran', bundled),
  ];
}
