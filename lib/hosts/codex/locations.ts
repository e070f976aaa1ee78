import { DOT_FOLDERS, PLAIN_SEARCH } from '../../model/common';
import { ruling } from '../../model/evidence';
import {
  builtInLocation,
  type FolderLocation,
  type Location,
  settingsLocation,
} from '../../model/location';
import { baseName, extensionOf, folderOf } from '../../workspace/paths';
import { builtInAgents, builtInSkills } from './built-ins';
import type { Layer } from './layers';

const ROLES = {
  ...PLAIN_SEARCH,
  kind: 'agent',
  layout: 'tree',
  extensions: ['.toml'],
  links: {
    ...PLAIN_SEARCH.links,
    unreachable: ruling(
      'ran',
      'It is a symbolic link. Codex offers such a role, and cannot start it.',
    ),
  },
} as const;

const SKILLS = {
  ...PLAIN_SEARCH,
  kind: 'skill',
  layout: 'folders',
  depth: [0, 6],
  unsearched: DOT_FOLDERS,
  links: { files: false, folders: true, evidence: 'ran' },
} as const;

const UNTRUSTED: FolderLocation['off'] = {
  status: 'disabled',
  ruling: ruling('ran', 'The project is not trusted, so its roles are ignored.'),
};

/** A table beats a scanned file of the same name. */
function roleLocationsOf({ scope, label, root, isTrusted, roles, tables }: Layer): Location[] {
  const declared = roles.map(
    ({ name, file, declaredIn }): FolderLocation => ({
      ...ROLES,
      id: `${declaredIn}#${name}`,
      scope,
      label: `${label}, declared`,
      layout: 'flat',
      root: folderOf(file),
      extensions: [extensionOf(file)],
      only: { names: [baseName(file)], listedIn: declaredIn, suppliesFields: true },
    }),
  );
  return [
    ...declared,
    ...(tables.length > 0 ? [settingsLocation(`${root}config.toml`, scope, tables)] : []),
    {
      ...ROLES,
      id: `${root}agents`,
      scope,
      label,
      root: `${root}agents`,
      off: isTrusted ? undefined : UNTRUSTED,
    },
  ];
}

/** Skills need no trust. */
function skillLocationsOf({ scope, label, root }: Layer): FolderLocation[] {
  const own = { ...SKILLS, id: `${root}skills`, scope, label, root: `${root}skills` };
  if (scope === 'managed') return [own];
  const shared = root.replace(/\.codex\/$/, '.agents/skills');
  return [{ ...own, id: shared, label: `${label} shared`, root: shared, borrowed: true }, own];
}

export function locationsOf(layers: readonly Layer[]): Location[] {
  return [
    ...layers.flatMap(roleLocationsOf),
    builtInLocation('agent', 'ran', builtInAgents),
    ...layers.flatMap(skillLocationsOf),
    builtInLocation('skill', 'ran', builtInSkills),
  ];
}
