import type { FileGroup } from '@/lib/assist/file-groups';
import type { Status } from '@/lib/resolve/definition';

interface RowBase {
  /** A file's path; a folder's has a NUL in it, as no path can. */
  key: string;
  label: string;
  /** Its place among its siblings, which a screen reader cannot count in a virtual list. */
  position: number;
  siblings: number;
}

export interface FolderRow extends RowBase {
  type: 'folder';
  /** Set on the first folder of a section, which carries its heading. */
  heading: string | null;
  section: string;
  count: number;
  isOpen: boolean;
}

export interface FileRow extends RowBase {
  type: 'file';
  status: Status | null;
}

export type Row = FolderRow | FileRow;

/** The tree as the flat list that is on screen. */
export function rowsOf(
  groups: readonly FileGroup[],
  closed: ReadonlySet<string>,
  keeps: (path: string) => boolean,
): Row[] {
  const kept = groups
    .map((group) => ({ ...group, files: group.files.filter(({ path }) => keeps(path)) }))
    .filter(({ files }) => files.length > 0);

  return kept.flatMap(({ section, folder, files }, index): Row[] => {
    const key = `${section}\0${folder}`;
    const head: FolderRow = {
      type: 'folder',
      key,
      label: folder || 'Project root',
      position: index + 1,
      siblings: kept.length,
      heading: kept[index - 1]?.section === section ? null : section,
      section,
      count: files.length,
      isOpen: !closed.has(key),
    };
    if (!head.isOpen) return [head];
    const inside = files.map(
      ({ path, status }, place): FileRow => ({
        type: 'file',
        key: path,
        label: folder ? path.slice(folder.length + 1) : path,
        position: place + 1,
        siblings: files.length,
        status,
      }),
    );
    return [head, ...inside];
  });
}
