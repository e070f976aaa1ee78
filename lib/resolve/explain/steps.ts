// The edits that a what-if is made of. They name files and hold none, so they outlive an edit.
import { relative } from 'pathe';
import { type DiskFiles, type FileChange, type FileContent, textFile } from '../../workspace/files';
import { folderOf } from '../../workspace/paths';
import { targetOfLink } from '../links';

export interface Transfer {
  type: 'move' | 'copy';
  from: string;
  to: string;
  /** Set for a skill, whose whole folder goes along. */
  withFolder: boolean;
}

export type Edit = Transfer | { type: 'create'; to: string; text: string };

export type Switch =
  { type: 'file-off'; path: string } | { type: 'scope-off'; locationId: string; pattern: string };

export type Step = Edit | Switch;

export function isEdit(step: Step): step is Edit {
  return 'to' in step;
}

/** The entries of `files` that are `path` or lie under it. */
export function pathsAt(files: DiskFiles, path: string): string[] {
  const inside = `${path}/`;
  return [...files.keys()].filter((other) => other === path || other.startsWith(inside));
}

/** A link must lead to the same file from its new place. One inside a moved folder already does. */
function relinked(content: FileContent, from: string, to: string, moved: string): FileContent {
  if (content.type !== 'link') return content;
  const target = targetOfLink(from, content.target);
  if (target.startsWith(`${moved}/`)) return content;
  const isRooted = /^~?\//.test(target);
  return { type: 'link', target: isRooted ? target : relative(`/${folderOf(to)}`, `/${target}`) };
}

function transferChanges(files: DiskFiles, transfer: Transfer): FileChange[] {
  const { type, from, to, withFolder } = transfer;
  const source = withFolder ? folderOf(from) : from;
  return pathsAt(files, source).flatMap((path) => {
    const content = files.get(path);
    if (!content || content.type === 'unread') return [];
    const destination = path === from ? to : `${folderOf(to)}${path.slice(source.length)}`;
    if (destination === path) return [];
    const arrival = { path: destination, content: relinked(content, path, destination, source) };
    return type === 'move' ? [{ path, content: null }, arrival] : [arrival];
  });
}

/** None when the edit no longer applies, or would overwrite a file. */
export function changesOf(files: DiskFiles, edit: Edit): FileChange[] {
  const changes =
    edit.type === 'create'
      ? [{ path: edit.to, content: textFile(edit.text) }]
      : transferChanges(files, edit);
  const overwrites = changes.some(
    ({ path, content }) => content !== null && (files.has(path) || files.has(folderOf(path))),
  );
  return overwrites ? [] : changes;
}
