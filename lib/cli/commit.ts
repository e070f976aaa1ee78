// A project as one of its commits has it.

import { mkdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { ScriptReader } from '../audit/scripts';
import { PLUGIN_FOLDERS } from '../model/location';
import { isMarkdown, isMedia, skillFoldersAmong } from '../resolve/place';
import { TOO_LARGE } from '../resolve/read-file';
import { relevantPaths } from '../resolve/relevance';
import { type DiskFiles, fromBytes, toBytes } from '../workspace/files';
import { LIMITS, MOST_HOPS } from '../workspace/limits';
import { targetOfLink } from '../workspace/moves';
import { foldersAbove, isInHome, pathAndFolders, pathWithin } from '../workspace/paths';
import { commitOf, contentsOf, ignoredIn, type TreeEntry, treeOf } from './git';
import { repositoryOf } from './git-ignore';
import { unread } from './read';
import { Scratch, type ScratchFile } from './scratch';

/** An earlier state of a project, on the disk. */
export interface EarlierFolder {
  project: string;
  /** For what the folder lacks, since only the files that can matter are laid out. */
  exists?(path: string): boolean;
  readScript?: ScriptReader;
  dispose?(): void;
}

const READ_ANYWHERE = new RegExp(
  String.raw`\.(jsonc?|toml|ya?ml)$|(^|/)(\.gitignore$|(${PLUGIN_FOLDERS.join('|')})/)`,
);

function thoseThatMatter(tree: readonly TreeEntry[]): TreeEntry[] {
  const paths = tree.map(({ path }) => path);
  const [relevant, skills] = [relevantPaths(paths), skillFoldersAmong(paths)];
  return tree.filter(
    ({ path, isLink }) =>
      isLink ||
      relevant.has(path) ||
      isMarkdown(path) ||
      READ_ANYWHERE.test(path) ||
      [...foldersAbove(path), ''].some((folder) => skills.has(folder)),
  );
}

/** No commit says anything of what git ignores, such as personal settings, so those count as unchanged. */
function ignoredNow(repository: string, prefix: string, files: DiskFiles): ScratchFile[] {
  const ignored = ignoredIn(repository);
  return [...files].flatMap(([inner, file]) => {
    const path = pathWithin(prefix, inner);
    const isIgnored =
      ignored.has(path) || foldersAbove(path).some((folder) => ignored.has(`${folder}/`));
    if (!isIgnored || isInHome(inner) || file.type === 'unread') return [];
    return { path, bytes: toBytes(file), isLink: file.type === 'link' };
  });
}

/** `files` are the project's as it is now. Null when it lies in no repository that has `ref`. */
export function projectAtCommit(
  project: string,
  ref: string,
  files: DiskFiles,
): EarlierFolder | null {
  const repository = repositoryOf(project);
  const commit = repository && commitOf(repository, ref);
  if (!repository || !commit) return null;

  const prefix = relative(repository, project).split(sep).join('/');
  const own = treeOf(repository, commit, prefix);
  // A link may lead out of the project, to anywhere in the repository.
  const tree =
    prefix !== '' && own.some(({ isLink }) => isLink) ? treeOf(repository, commit, '') : own;
  const byPath = new Map(tree.map((entry) => [entry.path, entry]));
  const isRead = ({ path, size }: TreeEntry): boolean =>
    size <= LIMITS.definitionBytes && !isMedia(path);

  const needed = thoseThatMatter(tree);
  const read = needed.filter(isRead);
  const contents = contentsOf(repository, read);
  const scratch = new Scratch();
  scratch.write([
    ...read.map(({ path, isLink }, index) => ({ path, isLink, bytes: contents[index] as Buffer })),
    ...needed
      .filter((entry) => !isRead(entry))
      .map((entry) => ({ ...entry, bytes: new Uint8Array() })),
    ...ignoredNow(repository, prefix, files).filter(({ path }) => !byPath.has(path)),
  ]);
  mkdirSync(join(scratch.folder, prefix), { recursive: true });

  const contentOf = (entry: TreeEntry): Buffer => contentsOf(repository, [entry])[0] as Buffer;
  function entryBehindLinks(path: string, hops = 0): TreeEntry | undefined {
    const entry = pathAndFolders(path)
      .map((place) => byPath.get(place))
      .find(Boolean);
    if (!entry?.isLink || hops === MOST_HOPS) return entry?.path === path ? entry : undefined;
    const target = targetOfLink(entry.path, String(contentOf(entry)));
    return entryBehindLinks(`${target}${path.slice(entry.path.length)}`, hops + 1);
  }

  const places = new Set([...byPath.keys()].flatMap(pathAndFolders));
  return {
    project: join(scratch.folder, prefix),
    exists: (path) => places.has(pathWithin(prefix, path)),
    readScript(path) {
      const entry = entryBehindLinks(pathWithin(prefix, path));
      if (!entry) return undefined;
      return isRead(entry) ? fromBytes(contentOf(entry)) : unread(TOO_LARGE);
    },
    dispose: () => scratch.dispose(),
  };
}
