// Finds the scripts behind a skill or a command.

import { normalize } from 'pathe';
import type { Autorun } from '../model/autorun';
import type { Definition } from '../model/definition';
import { isSkillFileName } from '../model/location';
import { hasScriptName, isScript, scriptAt } from '../model/scripts';
import { isMarkdown } from '../resolve/place';
import type { Situation } from '../resolve/situation';
import { addToGroup } from '../util/groups';
import { oncePer } from '../util/once-per';
import type { DiskFiles } from '../workspace/files';
import { type VisibleFile, visibleAt, visibleByPath } from '../workspace/links';
import {
  baseName,
  folderOf,
  foldersAbove,
  isInHome,
  leavesRoot,
  pathWithin,
} from '../workspace/paths';

/** A script that the workspace may lack, from wherever the project lies. */
export type ScriptReader = (path: string) => VisibleFile['content'] | undefined;

type Script = Pick<VisibleFile, 'path' | 'content'>;

/** The scripts of a workspace, under each folder above them. */
const scriptsByFolder = oncePer((files: DiskFiles) => {
  const scripts = new Map<string, Script[]>();
  for (const file of visibleByPath(files).values()) {
    if (isMarkdown(file.path) || !isScript(file)) continue;
    const folders = [...foldersAbove(file.path), ...(isInHome(file.path) ? [] : [''])];
    for (const folder of folders) addToGroup(scripts, folder, file);
  }
  return scripts;
});

export function bundledScripts({ path, body }: Definition, files: DiskFiles): Autorun[] {
  const scripts = isSkillFileName(path) ? scriptsByFolder(files).get(folderOf(path)) : undefined;
  return (scripts ?? []).map((file) => {
    const mention = body.includes(baseName(file.path)) ? 'names it' : 'does not name it';
    return scriptAt(file, `When the model runs it. The skill ${mention}.`, 'documented');
  });
}

/** What stands for a folder at the start of a path. Which folder is the host's affair, so each is tried. */
const FOLDER_VARIABLE = /\$(?:\{[^${}]*\}|\([^$()]*\)|\w+)\//g;

function pathsIn(command: string): string[] {
  const words = command
    .replace(/["']/g, '')
    .replace(FOLDER_VARIABLE, './')
    .split(/[\s;&|()<>=`]+/);
  return words.filter(
    (word) => /^[^$:]+$/.test(word) && (word.includes('/') || hasScriptName(word)),
  );
}

/** The scripts that a command names. */
export function namedScripts(
  autorun: Autorun,
  { files, options }: Situation,
  read?: ScriptReader,
): Autorun[] {
  const { how, text, when, evidence, root, origin } = autorun;
  if (how === 'script' || how === 'pre-approved') return [];
  const folders = [root ?? folderOf(origin.path), options.cwd ?? '', ''];

  const named = pathsIn(text).flatMap((name) =>
    folders
      .map((folder) =>
        normalize(isInHome(name) || name.startsWith('/') ? name : pathWithin(folder, name)),
      )
      // A project must not have a file of the home folder printed by naming it.
      .filter((path) => !leavesRoot(path) && isInHome(path) === isInHome(origin.path))
      .flatMap((path): Script[] => {
        const content = visibleAt(files, path)?.content ?? read?.(path);
        return content && isScript({ path, content }) ? [{ path, content }] : [];
      })
      .slice(0, 1),
  );
  return named.map((script) => ({ ...scriptAt(script, when, evidence), root }));
}

/** A script in a host's or a plugin's folder for hooks may load any other there. */
export function scriptsBeside({ origin, root }: Autorun, files: DiskFiles): Autorun[] {
  const isForHooks = (folder: string): boolean =>
    /(^|\/)\.[^/]+\/hooks$/.test(folder) ||
    (root !== undefined && folder === pathWithin(root, 'hooks'));
  const folder = foldersAbove(origin.path).find(isForHooks);
  const scripts = folder === undefined ? undefined : scriptsByFolder(files).get(folder);
  return (scripts ?? []).map((script) =>
    scriptAt(script, "If a hook's script beside it loads it.", 'assumed'),
  );
}
