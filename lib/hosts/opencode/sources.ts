// The settings files and the config folders, in the order in which OpenCode merges them.

import { cwdPrefixes, folderPrefix } from '../../model/common';
import { ruling } from '../../model/evidence';
import type { FolderLocation, Scope } from '../../model/location';
import { isSwitchedOn, type Options } from './options';
import { USER_FOLDER } from './settings-files';

const NAMES = ['opencode.json', 'opencode.jsonc'];

export interface ConfigFolder {
  root: string;
  scope: Scope;
  label: string;
  isRare?: boolean;
  off?: FolderLocation['off'];
}

export type Source = { file: string; scope: Scope } | ConfigFolder;

export function offBy(options: Options, ...variables: string[]): FolderLocation['off'] {
  const variable = variables.find((name) => isSwitchedOn(options, name));
  const why = ruling('ran', `\`OPENCODE_${variable}\` keeps this folder from being read.`);
  return variable ? { status: 'skipped', cause: 'not-listed', ruling: why } : undefined;
}

function filesIn(prefix: string, scope: Scope, names = NAMES): Source[] {
  return names.map((name) => ({ file: `${prefix}${name}`, scope }));
}

function withFiles(folder: ConfigFolder): Source[] {
  return [...(folder.off ? [] : filesIn(`${folder.root}/`, folder.scope)), folder];
}

/** Weakest first. */
export function sourcesOf(options: Options): Source[] {
  const { cwd, env } = options;
  const off = offBy(options, 'DISABLE_PROJECT_CONFIG');
  const { OPENCODE_CONFIG: namedFile, OPENCODE_CONFIG_DIR: namedFolder } = env;
  const named = namedFolder ? [folderPrefix(namedFolder).slice(0, -1)] : [];
  return [
    ...filesIn(`${USER_FOLDER}/`, 'user', ['config.json', ...NAMES]),
    ...(namedFile ? filesIn('', 'session', [namedFile]) : []),
    ...(off
      ? []
      : cwdPrefixes(cwd)
          .reverse()
          .flatMap((prefix) => filesIn(prefix, 'project'))),
    { root: USER_FOLDER, scope: 'user', label: 'User' },
    ...cwdPrefixes(cwd).flatMap((prefix) =>
      withFiles({
        root: `${prefix}.opencode`,
        scope: 'project',
        label: `Project ${prefix}`.trim(),
        off,
      }),
    ),
    ...withFiles({ root: '~/.opencode', scope: 'user', label: 'Home', isRare: true }),
    ...named.flatMap((root) => withFiles({ root, scope: 'session', label: 'OPENCODE_CONFIG_DIR' })),
  ];
}
