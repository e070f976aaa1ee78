import { isSkillFileName } from '../model/location';
import { counted } from '../util/wording';
import type { Files } from '../workspace/files';
import { baseName, folderOf, isInHome } from '../workspace/paths';

/** A root, a tool's own folder or a folder of definitions, which no one skill owns. */
const SHARED_FOLDER = /^(|~|\..*|agents|commands|skills)$/;

/** Every file in a folder, at any depth. The empty folder is the project root. */
export function pathsUnder(files: Files, folder: string): string[] {
  return [...files.keys()].filter((path) =>
    folder === '' ? !isInHome(path) : path.startsWith(`${folder}/`),
  );
}

/** The other files in the folder of a skill's main file; none for any other file. */
export function pathsBeside(files: Files, path: string): string[] {
  if (!isSkillFileName(path)) return [];
  return pathsUnder(files, folderOf(path)).filter((other) => other !== path);
}

/** Whether `path` is a skill's main file, and all else in its folder is there to support it. */
export function headsFolder(files: Files, path: string): boolean {
  const folder = folderOf(path);
  if (!isSkillFileName(path) || SHARED_FOLDER.test(baseName(folder))) return false;
  return !pathsBeside(files, path).some(
    (other) => isSkillFileName(other) && folderOf(folderOf(other)) === folder,
  );
}

/** The sentence for the files that lose the skill at `path`; empty when there are none. */
export function leftBehindNotice(files: Files, path: string): string {
  const count = pathsBeside(files, path).length;
  if (count === 0) return '';
  const folder = folderOf(path);
  const place = folder === '' ? 'the project root' : `\`${folder}\``;
  return `That leaves ${counted(count, 'other file')} in ${place} without \`${baseName(path)}\`.`;
}
