// Shows a host some collections as if they were installed. No file moves.

import { valueAt } from '../formats/field';
import { outlineOf } from '../formats/outline';
import type { HostOptions } from '../model/call';
import { folderPrefix } from '../model/common';
import type { Kind } from '../model/declaration';
import { SKILL_FILE } from '../model/location';
import { parseJson } from '../util/json';
import { oncePer } from '../util/once-per';
import { type DiskFiles, textAt } from '../workspace/files';
import { type VisibleFile, visibleByPath, visibleFiles } from '../workspace/links';
import { baseName, pathBelow, pathWithin } from '../workspace/paths';
import { ABOVE_PROJECT, type Collection } from './collections';
import { defaultFolders } from './known-folders';
import { homeFor } from './near-miss';
import type { Installation, Situation } from './situation';

/** A file as the host meets it. Its `path` is where it would be installed. */
export interface SeenFile extends VisibleFile {
  /** Its path in the workspace. */
  ownPath: string;
}

interface Terms extends Omit<Installation, 'paths'> {
  /** Set when the host is to see these files and no others. */
  isAlone: boolean;
  /** The name of the project's own folder, where that is known. */
  projectName?: string;
}

const foldersOf = oncePer(defaultFolders);

function asFolderName(value: unknown): string | undefined {
  return typeof value === 'string' && /^[^/*.][^/*]*$/.test(value) ? value : undefined;
}

/** What the folder of a plugin, or of a lone skill, is called once installed. */
function nameOf({ root, manifest }: Collection, files: DiskFiles, projectName?: string): string {
  if (manifest === null) {
    const skill = files.get(SKILL_FILE);
    const fields = skill?.type === 'text' ? outlineOf(skill).entries : [];
    return projectName ?? asFolderName(valueAt(fields, 'name')) ?? 'skill';
  }
  const { name } = Object(parseJson(textAt(files, pathWithin(root, manifest))?.trim() ?? ''));
  return asFolderName(name) ?? (baseName(root) || projectName || 'plugin');
}

function mergeOptions(earlier: HostOptions, later: HostOptions): HostOptions {
  const merged = Object.entries(later).map(([key, value]) => {
    const isMap = typeof value === 'object' && !Array.isArray(value);
    return [key, isMap ? { ...(earlier[key] as object), ...value } : value];
  });
  return { ...earlier, ...Object.fromEntries(merged) };
}

export function asIfInstalled(
  situation: Situation,
  collections: readonly Collection[],
  { projectName, isAlone, isHostGuessed }: Terms,
): Situation {
  const { host, files } = situation;
  const inFolderFor = (kind: Kind, rest: string): string =>
    `${folderPrefix(situation.choices.cwd ?? '')}${homeFor(foldersOf(host), kind, '')?.root}/${rest}`;
  const paths = new Map<string, string>();
  let options = situation.choices;

  for (const collection of collections) {
    const { type, root } = collection;
    const name = nameOf(collection, files, projectName);
    const plugin = type === 'plugin' ? host.plugins?.install(name, root) : undefined;
    if (plugin) options = mergeOptions(options, plugin.options);
    for (const path of collection.paths) {
      const inner = root === ABOVE_PROJECT ? `${name}/${path}` : pathBelow(root, path);
      // A host without plugins gets a plugin's agents and skills as the project's own.
      const [, part, rest] = /^(agent|skill)s\/(.+)$/s.exec(inner) ?? [];
      if (plugin) paths.set(path, pathWithin(plugin.root, inner));
      else if (type !== 'plugin') paths.set(path, inFolderFor(type, inner));
      else if (rest) paths.set(path, inFolderFor(part as Kind, rest));
    }
  }
  const visible = isAlone ? [...paths.keys()] : undefined;
  return {
    ...situation,
    choices: options,
    options,
    visible,
    installation: { paths, isHostGuessed },
  };
}

export function installedPathOf({ installation }: Situation, path: string): string {
  return installation?.paths.get(path) ?? path;
}

/** Every file that the host can see. */
export function filesSeen(situation: Situation): SeenFile[] {
  const { files, installation } = situation;
  const visible =
    situation.visible?.flatMap((path) => visibleByPath(files).get(path) ?? []) ??
    visibleFiles(files);
  return visible.map(({ path: ownPath, filePath, content, link }) => {
    const path = installedPathOf(situation, ownPath);
    // Installing copies the file that a link leads to.
    const isCopy = installation?.paths.has(ownPath);
    return { path, ownPath, filePath, content, link: isCopy ? null : link };
  });
}

/** Where `target`, a path near an installed file, would be in that file's own collection. */
export function uninstalledPath({ path, ownPath }: SeenFile, target: string): string {
  const [installed, own] = [path.split('/'), ownPath.split('/')];
  while (own.length > 0 && own.at(-1) === installed.at(-1)) {
    own.pop();
    installed.pop();
  }
  const segments = target.split('/');
  const isBeside = installed.every((segment, index) => segment === segments[index]);
  return isBeside ? [...own, ...segments.slice(installed.length)].join('/') : target;
}
