import { folderPrefix, PLAIN_SEARCH } from '../../model/common';
import { ruling } from '../../model/evidence';
import { builtInLocation, type FolderLocation, type Location } from '../../model/location';
import { baseName } from '../../workspace/paths';
import { builtInAgents, builtInSkills } from './built-ins';
import type { Options } from './options';

const SHAPES = {
  agents: {
    ...PLAIN_SEARCH,
    kind: 'agent',
    layout: 'flat',
    links: { files: false, folders: true, evidence: 'ran' },
    unsearched: {
      pattern: /^_[^/]*$/,
      ruling: ruling('ran', 'A file whose name starts with `_` is passed over.'),
    },
  },
  skills: {
    ...PLAIN_SEARCH,
    kind: 'skill',
    layout: 'folders',
    depth: [0, 1],
    twins: { winner: 'first', evidence: 'ran', isRace: true },
    unsearched: {
      pattern: /^(\.[^/]*|node_modules)\//,
      ruling: ruling('ran', 'A dot folder and `node_modules` are not searched.'),
    },
  },
} as const;

type Base = Pick<FolderLocation, 'scope' | 'label' | 'root'> & Partial<FolderLocation>;

const USER: Base = { scope: 'user', label: 'User', root: '~/.gemini' };
const USER_SHARED: Base = {
  scope: 'user',
  label: 'User shared',
  root: '~/.agents',
  borrowed: true,
};

const NO_MANIFEST: Base = {
  scope: 'plugin',
  label: 'Extension',
  root: '~/.gemini/extensions/*',
  off: {
    status: 'skipped',
    cause: 'plugin-refused',
    ruling: ruling(
      'ran',
      'Its extension has no `gemini-extension.json` with a `name` and a `version`.',
    ),
  },
};

const UNTRUSTED: FolderLocation['off'] = {
  status: 'skipped',
  cause: 'not-listed',
  ruling: ruling('source', 'The folder is not trusted, so nothing inside the project loads.'),
};

function folders(shape: keyof typeof SHAPES, bases: readonly Base[]): FolderLocation[] {
  return bases.map((base) => {
    const root = `${base.root}/${shape}`;
    return { ...SHAPES[shape], ...base, id: root, root };
  });
}

/** `extensionRoots` are in path order. */
export function locationsOf(
  { cwd, trusted }: Options,
  extensionRoots: readonly string[],
): Location[] {
  const inProject = { scope: 'project', off: trusted ? undefined : UNTRUSTED } as const;
  const project = { ...inProject, label: 'Project', root: `${folderPrefix(cwd)}.gemini` };
  const shared = {
    ...inProject,
    label: 'Project shared',
    root: `${folderPrefix(cwd)}.agents`,
    borrowed: true,
  };
  const extensions = extensionRoots.map(
    (root): Base => ({ scope: 'plugin', label: `Extension ${baseName(root)}`, root }),
  );
  return [
    builtInLocation('agent', 'ran', builtInAgents),
    ...folders('agents', [project, USER, ...extensions, NO_MANIFEST]),
    ...folders('skills', [
      shared,
      project,
      USER_SHARED,
      USER,
      ...extensions.toReversed(),
      NO_MANIFEST,
    ]),
    builtInLocation('skill', 'ran', builtInSkills),
  ];
}
