import { linkTo } from '@/lib/share/link/write';
import { textFiles } from '@/lib/workspace/files';
import { workspaceWith } from '@/lib/workspace/state';

/** A link to texts by path. Unless the setting says otherwise, the first is open in the editor. */
export function linkToTexts(texts, { view = 'editor', ...setting }) {
  return linkTo({ view, workspace: workspaceWith({ ...setting, files: textFiles(texts) }) });
}
