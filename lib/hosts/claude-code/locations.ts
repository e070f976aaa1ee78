import { fieldAt } from '../../formats/field';
import { json } from '../../formats/json';
import { ASSUMED_SEARCH, cwdPrefixes, folderPrefix, nameList } from '../../model/common';
import { ruling } from '../../model/evidence';
import { builtInLocation, type FolderLocation, type Location } from '../../model/location';
import { parseJson } from '../../util/json';
import { type DiskFiles, textAt, textFile } from '../../workspace/files';
import { baseName, folderOf } from '../../workspace/paths';
import { builtInAgents, bundledSkills } from './built-ins';
import type { Options } from './options';
import { readFlagAgent } from './read-agent';
import { withOverride } from './read-skill';

export const PLUGIN_MANIFEST = '.claude-plugin/plugin.json';

const SHAPES = {
  agents: { kind: 'agent', layout: 'tree', evidence: 'documented' },
  skills: {
    kind: 'skill',
    layout: 'folders',
    evidence: 'documented',
    layoutEvidence: 'ran',
    links: { files: true, folders: true, evidence: 'documented' },
  },
  commands: { kind: 'skill', layout: 'tree', evidence: 'documented' },
} as const;

/** A folder that holds `agents/`, `skills/` and `commands/`. */
type Base = Pick<FolderLocation, 'id' | 'scope' | 'label' | 'root'> & Partial<FolderLocation>;

const USER: Base = { id: 'user', scope: 'user', label: 'User', root: '~/.claude/' };

const DORMANT: FolderLocation['off'] = {
  status: 'disabled',
  ruling: ruling('documented', "A sub-folder's skills load once a file there is read or edited."),
};

function folders(shape: keyof typeof SHAPES, bases: readonly Base[]): FolderLocation[] {
  return bases.map((base) => ({
    ...ASSUMED_SEARCH,
    ...SHAPES[shape],
    ...base,
    id: `${base.id}-${shape}`,
    label: shape === 'commands' ? `${base.label} commands` : base.label,
    root: `${base.root}${shape}`,
  }));
}

function projectBase(id: string, prefix: string): Base {
  return {
    id: prefix ? `${id}:${prefix}` : id,
    scope: 'project',
    label: prefix ? `Project ${prefix}` : 'Project',
    root: `${prefix}.claude/`,
  };
}

function pluginBases({ plugins }: Options): Base[] {
  return Object.entries(plugins).map(([plugin, root]) => ({
    id: `plugin-${plugin}`,
    scope: 'plugin',
    label: `Plugin ${plugin}`,
    root: folderPrefix(root),
    plugin,
  }));
}

/** A file that the manifest lists is a location of its own, so its id has no sub-folder part. */
function listedAgents(base: Base, files: DiskFiles): FolderLocation[] {
  const manifest = `${base.root}${PLUGIN_MANIFEST}`;
  const text = textAt(files, manifest) ?? '';
  const field = parseJson(text) ? fieldAt(json.parse(textFile(text)).entries, 'agents') : undefined;
  if (!field) return [];
  const origin = { path: manifest, range: field.valueRange };
  const listed = nameList.safeParse(field.value).data ?? [];
  const paths = [listed].flat().map((path) => `${base.root}${path.replace(/^\.\//, '')}`);
  return [...new Set(paths.filter((path) => path.endsWith('.md')).map(folderOf))].map((root) => ({
    ...ASSUMED_SEARCH,
    ...SHAPES.agents,
    ...base,
    id: `${base.id}-listed:${root}`,
    layout: 'flat',
    root,
    only: { names: paths.filter((path) => folderOf(path) === root).map(baseName), origin },
  }));
}

function flagAgents(options: Options): Location[] {
  const definitions = Object.entries(options.cliAgents).map(([name, keys]) =>
    readFlagAgent(name, keys, options),
  );
  if (definitions.length === 0) return [];
  const place = { id: 'flag-agents', scope: 'session', label: '--agents', root: 'cli:' } as const;
  return [{ ...builtInLocation('agent', 'documented', definitions), ...place }];
}

export function locations(options: Options, files: DiskFiles): Location[] {
  const { managedDir, addDirs, visitedDirs } = options;
  const managed = (managedDir === undefined ? [] : [folderPrefix(managedDir)]).map(
    (prefix): Base => ({
      id: 'managed',
      scope: 'managed',
      label: 'Managed',
      root: `${prefix}.claude/`,
    }),
  );
  const prefixes = new Set([...cwdPrefixes(options.cwd), ...addDirs.map(folderPrefix)]);
  const project = [...prefixes].map((prefix) => projectBase('project', prefix));
  const visited = visitedDirs.map((folder) => projectBase('nested', folderPrefix(folder)));
  const unvisited = projectBase('nested', `${folderPrefix(options.cwd)}**/`);
  const plugins = pluginBases(options);
  return [
    ...folders('agents', managed),
    ...flagAgents(options),
    ...folders('agents', [...project, USER]),
    ...plugins.flatMap((base) => listedAgents(base, files)),
    ...folders('agents', plugins),
    builtInLocation('agent', 'documented', builtInAgents),
    ...folders('skills', [...managed, USER, ...project]),
    ...folders('commands', [{ ...USER, evidence: 'assumed' }, ...project]),
    ...folders('skills', [...visited, { ...unvisited, label: 'Sub-folder', off: DORMANT }]),
    ...folders('skills', plugins),
    ...folders('commands', plugins),
    builtInLocation(
      'skill',
      'documented',
      bundledSkills.map((skill) => withOverride(skill, options)),
    ),
  ];
}
