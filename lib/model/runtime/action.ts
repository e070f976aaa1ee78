import type { SpawnRequest } from '../call';

export interface Replacement {
  path: string;
  oldText: string;
  newText: string;
  everywhere?: boolean;
}

/** One thing that a browser does. `null` is one that the mock web cannot do. */
export type BrowserMove = { open: string } | { click: string } | 'read' | null;

/** The inputs of each operation that the sandbox carries out. A path that is left out is the root. */
export interface ActionInputs {
  read: { paths: string[]; firstLine?: number; lineCount?: number };
  list: { path?: string; showsHidden: boolean };
  tree: { path?: string };
  glob: { pattern: string; path?: string; showsHidden: boolean };
  search: {
    pattern: string;
    path?: string;
    glob?: string;
    ignoresCase?: boolean;
    shows?: 'lines' | 'files' | 'counts';
    most?: number;
  };
  write: { files: { path: string; content: string }[]; appends?: boolean };
  edit: { replacements: Replacement[] };
  patch: { patch: string };
  move: { moves: { from: string; to: string }[]; overwrites?: boolean };
  delete: { path: string; isRecursive?: boolean; ignoresMissing?: boolean };
  'make-folder': { path: string };
  shell: { command: string; cwd?: string; isBackground?: boolean; timeoutMs?: number };
  'shell-output': { id: string; lastLines?: number };
  'shell-stop': { id: string };
  'git-status': object;
  'git-diff': { path?: string; isStaged?: boolean; base?: string };
  'git-log': { most?: number };
  'git-commit': { message: string; paths?: string[] };
  fetch: { url: string; start?: number; length?: number };
  browse: { moves: BrowserMove[] };
  'load-skill': { name: string; args?: string };
  'list-skills': object;
  spawn: { request: SpawnRequest; task: string };
}

/** A tool call, translated out of its host's terms. */
export type Action = {
  [Name in keyof ActionInputs]: { operation: Name } & ActionInputs[Name];
}[keyof ActionInputs];

export const PATCH_HEADING = /^\*\*\* (Add|Update|Delete) File:(.*)$/;

export function pathsChangedBy(
  action: Action & { operation: 'write' | 'edit' | 'patch' },
): string[] {
  if (action.operation !== 'patch') {
    return (action.operation === 'write' ? action.files : action.replacements).map(
      ({ path }) => path,
    );
  }
  return action.patch
    .split(/\r?\n/)
    .flatMap((line) => PATCH_HEADING.exec(line.trim())?.[2]?.trim() ?? []);
}
