import { ASSUMED_SEARCH, folderPrefix } from '../../model/common';
import { type Evidence, ruling } from '../../model/evidence';
import {
  builtInLocation,
  type FolderLocation,
  type Location,
  type Scope,
} from '../../model/location';
import { isInHome } from '../../workspace/paths';
import { builtInAgents, builtInSkills } from './built-ins';
import type { Options } from './options';

const SHAPES = {
  agents: { kind: 'agent', layout: 'tree' },
  skills: { kind: 'skill', layout: 'folders' },
  commands: { kind: 'skill', layout: 'flat' },
} as const;

interface Base {
  id: string;
  label: string;
  scope: Scope;
  root: string;
}

const PROJECT: Base = { id: 'project', label: 'Project', scope: 'project', root: '.nexrall' };
const USER: Base = { id: 'user', label: 'User', scope: 'user', root: '~/.nexrall' };
const PROJECT_PLUGIN: Base = {
  id: 'project-plugin',
  label: 'Project plugin',
  scope: 'plugin',
  root: '.nexrall/plugins/*',
};
const USER_PLUGIN: Base = {
  id: 'user-plugin',
  label: 'User plugin',
  scope: 'plugin',
  root: '~/.nexrall/plugins/*',
};
const PROJECT_SHARED: Base = {
  id: 'project-shared',
  label: 'Project cross-client',
  scope: 'project',
  root: '.agents',
};
const USER_SHARED: Base = {
  id: 'user-shared',
  label: 'User cross-client',
  scope: 'user',
  root: '~/.agents',
};

const UNTRUSTED: FolderLocation['off'] = {
  status: 'disabled',
  ruling: ruling('assumed', 'The workspace is not trusted, so nothing inside the project loads.'),
};

export function locations({ trusted, cwd }: Options): Location[] {
  function folder(base: Base, shape: keyof typeof SHAPES, evidence: Evidence): FolderLocation {
    return {
      ...ASSUMED_SEARCH,
      ...SHAPES[shape],
      id: `${base.id}-${shape}`,
      scope: base.scope,
      label: shape === 'commands' ? `${base.label} commands` : base.label,
      root: `${isInHome(base.root) ? '' : folderPrefix(cwd)}${base.root}/${shape}`,
      evidence,
      borrowed: !base.root.includes('.nexrall'),
      sharesRank: base.scope === 'plugin' && shape === 'commands',
      off: trusted || isInHome(base.root) ? undefined : UNTRUSTED,
    };
  }

  return [
    folder(PROJECT, 'agents', 'documented'),
    folder(USER, 'agents', 'documented'),
    folder(PROJECT_PLUGIN, 'agents', 'source'),
    folder(USER_PLUGIN, 'agents', 'source'),
    builtInLocation('agent', 'documented', builtInAgents),
    folder(PROJECT, 'skills', 'documented'),
    folder(PROJECT, 'commands', 'documented'),
    folder(USER, 'skills', 'documented'),
    folder(USER, 'commands', 'assumed'),
    folder(PROJECT_PLUGIN, 'skills', 'documented'),
    folder(PROJECT_PLUGIN, 'commands', 'documented'),
    folder(USER_PLUGIN, 'skills', 'documented'),
    folder(USER_PLUGIN, 'commands', 'documented'),
    builtInLocation('skill', 'documented', builtInSkills),
    folder(PROJECT_SHARED, 'skills', 'documented'),
    folder(USER_SHARED, 'skills', 'documented'),
  ];
}

/** The documentation puts the cross-client folders last, and orders nothing else among skills. */
export function orderEvidence(winner: Location, loser: Location): Evidence {
  if (winner.kind === 'agent') return winner.scope === loser.scope ? 'assumed' : 'documented';
  const isShared = ({ id }: Location): boolean => id.includes('-shared-');
  const isStated = isShared(loser) && !isShared(winner) && winner.scope !== 'built-in';
  return isStated ? 'documented' : 'assumed';
}
