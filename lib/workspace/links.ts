import { addToGroup } from '../util/groups';
import type { BinaryFile, DiskFiles, TextFile, UnreadFile } from './files';
import { LIMITS, MOST_HOPS } from './limits';
import { targetOfLink } from './moves';
import { foldersAbove } from './paths';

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
