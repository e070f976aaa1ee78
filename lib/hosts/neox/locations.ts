import { folderPrefix, notInMenu } from '../../model/common';
import { declarationOf } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import { builtInLocation, type FolderLocation, type Location } from '../../model/location';
import { AGENT_TYPES, INTERNAL_TYPE } from './agent-types';
import { DEFAULT_TRAITS, homeFolder, type Options } from './options';

const NOT_OFFERED = ruling('source', 'This type is internal, and is not offered to the model.');

const builtInTypes = [...AGENT_TYPES].map(([name, { purpose, tools }]) =>
  declarationOf(null, {
    name,
    description: purpose,
    tools,
    traits: { ...DEFAULT_TRAITS, base: name, baseFrom: 'written' },
    hiddenFromUser: notInMenu('documented'),
    hiddenFromModel: name === INTERNAL_TYPE ? NOT_OFFERED : null,
  }),
);

const builtInSkills = `animation data-chart init knowledge-curator knowledge-ingest mini-game
  pptx-deck-writer review security-review simplify skill-creator team-requirements ui-testing video
  web-data-extraction web-page word-doc-writer`
  .split(/\s+/)
  .map((name) => declarationOf(null, { name, traits: DEFAULT_TRAITS }));

const SHAPES = {
  agents: {
    kind: 'agent',
    layout: 'flat',
    extensions: ['.md', '.json'],
    evidence: 'source',
    links: { files: false, folders: false, evidence: 'source' },
  },
  skills: {
    kind: 'skill',
    layout: 'folders',
    extensions: ['.md'],
    evidence: 'source',
    links: { files: true, folders: true, evidence: 'source' },
  },
} as const;

type Shape = keyof typeof SHAPES;
type Place = Pick<FolderLocation, 'id' | 'scope' | 'label'> & Partial<FolderLocation>;

function folder(shape: Shape, prefix: string, place: Place): FolderLocation {
  return {
    ...SHAPES[shape],
    layoutEvidence: 'source',
    twins: { winner: 'last', evidence: 'source' },
    root: `${prefix}${shape}`,
    ...place,
    id: `${place.id}-${shape}`,
  };
}

/** The home folder in use, then the editions' other home folders, which are not read. */
function homeFolders(shape: Shape, options: Options): FolderLocation[] {
  const home = homeFolder(options);
  const text = `This edition of Neox keeps its home folder at \`${home}\`.`;
  const off = { status: 'skipped', ruling: ruling('source', text) } as const;
  const unread = ['~/.neox', '~/.neox-open'].filter((other) => other !== home);
  return [
    folder(shape, `${home}/`, { id: 'user', scope: 'user', label: 'User', toolListIsAdvice: true }),
    ...unread.map((other) =>
      folder(shape, `${other}/`, {
        id: other.slice(3),
        scope: 'user',
        label: 'Other edition',
        off,
      }),
    ),
  ];
}

/** The latest registration wins. How a plugin lays out its files is assumed. */
function pluginFolders(shape: Shape, { plugins }: Options): FolderLocation[] {
  return Object.entries(plugins)
    .reverse()
    .map(([name, root]) =>
      folder(shape, folderPrefix(root), {
        id: `plugin-${name}`,
        scope: 'plugin',
        label: `Plugin ${name}`,
        evidence: shape === 'agents' ? 'assumed' : 'source',
        layoutEvidence: 'assumed',
      }),
    );
}

export function locations(options: Options): Location[] {
  const project = { id: 'project', scope: 'project', label: 'Project' } as const;
  const cwd = folderPrefix(options.cwd);
  return [
    builtInLocation('agent', 'documented', builtInTypes),
    folder('agents', `${cwd}.neox/`, project),
    ...homeFolders('agents', options),
    ...pluginFolders('agents', options),
    folder('skills', `${cwd}.neox/`, project),
    folder('skills', `${cwd}.claude/`, {
      id: 'borrowed',
      scope: 'project',
      label: 'Project .claude',
      borrowed: true,
    }),
    ...homeFolders('skills', options),
    ...pluginFolders('skills', options),
    builtInLocation('skill', 'source', builtInSkills),
  ];
}
