import { addToGroup } from '../util/groups';
import { oncePer } from '../util/once-per';
import type { BinaryFile, DiskFiles, TextFile, UnreadFile } from './files';
import { LIMITS, MOST_HOPS } from './limits';
import { targetOfLink } from './moves';
import { foldersAbove, pathAndFolders } from './paths';

/** A file as a program walking the folders would meet it, links followed. */
export interface VisibleFile {
  path: string;
  /** The file that holds the content. */
  filePath: string;
  content: TextFile | BinaryFile | UnreadFile;
  /** The last link on the way to it: `path` itself, or one of its folders. */
  link: string | null;
}

function filesByFolder(files: DiskFiles): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const path of files.keys()) {
    for (const folder of foldersAbove(path)) {
      addToGroup(index, folder, path);
    }
  }
  return index;
}

export function visibleFiles(files: DiskFiles): VisibleFile[] {
  const visible: VisibleFile[] = [];
  let folders: Map<string, string[]> | undefined;
  // Links between folders can multiply without end, so only so many steps are taken through them.
  let stepsLeft: number = LIMITS.importFiles;

  function add(path: string, filePath: string, link: string | null, route: string[]): void {
    const content = files.get(filePath);
    if (content && content.type !== 'link') {
      visible.push({ path, filePath, content, link });
      return;
    }
    if (!content || route.includes(filePath) || route.length >= MOST_HOPS || stepsLeft <= 0) {
      const end = content
        ? 'leads round in a loop'
        : `leads to \`${filePath}\`, which is not there`;
      const unread = { type: 'unread', reason: `It is a link that ${end}.` } as const;
      visible.push({ path, filePath: route[0] ?? filePath, content: unread, link: path });
      return;
    }
    const target = targetOfLink(filePath, content.target);
    folders ??= filesByFolder(files);
    for (const inner of folders.get(target) ?? [target]) {
      if (stepsLeft-- <= 0) return;
      add(`${path}${inner.slice(target.length)}`, inner, path, [...route, filePath]);
    }
  }

  for (const path of files.keys()) add(path, path, null, []);
  return visible;
}

export const visibleByPath = oncePer(
  (files: DiskFiles) => new Map(visibleFiles(files).map((file) => [file.path, file])),
);

/** The file that a program meets at `path`, through any link. */
export function visibleAt(files: DiskFiles, path: string): VisibleFile | undefined {
  const content = files.get(path);
  if (content && content.type !== 'link') return { path, filePath: path, content, link: null };
  const isLinked = pathAndFolders(path).some((place) => files.get(place)?.type === 'link');
  return isLinked ? visibleByPath(files).get(path) : undefined;
}

const placesOf = oncePer(
  (files: DiskFiles) => new Set([...visibleByPath(files).keys()].flatMap(pathAndFolders)),
);

/** Whether a file or a folder is at `path`. */
export function existsIn(files: DiskFiles, path: string): boolean {
  return path === '' || files.has(path) || placesOf(files).has(path);
}

/** Where git cannot make a link, it writes a file that holds the target. Null for any other text. */
export function linkTargetIn(text: string): string | null {
  return text.length < 500 && /^[\p{L}\p{N}_.@~-]*(\/[\p{L}\p{N}_.@ -]+)+\/?$/u.test(text)
    ? text
    : null;
}
