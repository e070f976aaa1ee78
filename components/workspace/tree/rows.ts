import type { FileGroup } from '@/lib/assist/file-groups';
import type { Status } from '@/lib/model/definition';
import { addToGroup } from '@/lib/util/groups';

interface RowBase {
  /** A file's path; a folder's has a NUL in it, as no path can. */
  key: string;
  /** Empty for the project root. */
  path: string;
  label: string;
  parentKey: string | null;
  /** 1 at the top of the tree. */
  level: number;
  /** Its place among its siblings, which a screen reader cannot count in a virtual list. */
  position: number;
  siblings: number;
}

export interface FolderRow extends RowBase {
  type: 'folder';
  /** Set on the first folder of a section, which carries its heading. */
  heading: string | null;
  count: number;
  isOpen: boolean;
}

export interface FileRow extends RowBase {
  type: 'file';
  status: Status | null;
}

export type Row = FolderRow | FileRow;

/** Below this level, indenting would leave no room for a name. */
const DEEPEST_FOLDER = 6;

type Entries = FileGroup['files'];
type FolderPlace = Omit<FolderRow, 'type' | 'count' | 'isOpen'>;

/** A folder's row and those below it. A folder within it has a row once it holds two files. */
function folderRows(place: FolderPlace, files: Entries, closed: ReadonlySet<string>): Row[] {
  const isOpen = !closed.has(place.key);
  const head: FolderRow = { ...place, type: 'folder', count: files.length, isOpen };
  if (!isOpen) return [head];

  const prefix = place.path && `${place.path}/`;
  const children = new Map<string, Entries>();
  for (const file of files) {
    const [name = ''] = file.path.slice(prefix.length).split('/', 1);
    addToGroup(children, name, file);
  }

  const below = [...children].flatMap(([name, entries], index): Row[] => {
    const level = place.level + 1;
    const shared = { parentKey: place.key, level, position: index + 1, siblings: children.size };
    const path = prefix + name;
    // An odd zip or link can hold a folder with no name, or a file at a folder's path.
    const isFolder = name !== '' && entries[0]?.path !== path;
    if (isFolder && entries.length > 1 && level <= DEEPEST_FOLDER) {
      const folder = { ...shared, key: `${place.key}\0${name}`, path, label: name, heading: null };
      return folderRows(folder, entries, closed);
    }
    return entries.map((file) => {
      const label = file.path.slice(prefix.length);
      return { ...shared, ...file, type: 'file', key: file.path, label };
    });
  });
  return [head, ...below];
}

/** The tree as the flat list that is on screen. */
export function rowsOf(
  groups: readonly FileGroup[],
  closed: ReadonlySet<string>,
  keeps: (path: string) => boolean,
): Row[] {
  const kept = groups
    .map((group) => ({ ...group, files: group.files.filter(({ path }) => keeps(path)) }))
    .filter(({ files }) => files.length > 0);

  return kept.flatMap(({ section, folder, files }, index) => {
    const place: FolderPlace = {
      key: `${section}\0${folder}`,
      path: folder,
      label: folder || 'Project root',
      parentKey: null,
      level: 1,
      position: index + 1,
      siblings: kept.length,
      heading: kept[index - 1]?.section === section ? null : section,
    };
    return folderRows(place, files, closed);
  });
}
