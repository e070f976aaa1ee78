import { isSkillFileName } from '../model/location';
import { counted } from '../util/wording';
import { configAfterMoves } from '../workspace/config-file';
import type { FileChange, Files } from '../workspace/files';
import { changesOfMoves } from '../workspace/moves';
import { folderOf, foldersAbove, pathAndFolders } from '../workspace/paths';
import { movesOf } from '../workspace/what-if-steps';
import { headsFolder, leftBehindNotice } from './skill-folder';

function faultOfSpelling(path: string): string | null {
  if (path === '' || path === '~' || path.endsWith('/')) return 'Give it a name.';
  if (/[\p{Cc}\\]/u.test(path)) return 'Use `/` between folders, and no control characters.';
  if (path.split('/').some((segment) => ['', '.', '..'].includes(segment))) {
    return 'Start at the project root or at `~/`, and leave out `.`, `..` and doubled slashes.';
  }
  return null;
}

/** Why new files cannot have these paths beside the `existing` ones; null when they can. */
function faultOfPlaces(existing: ReadonlySet<string>, paths: readonly string[]): string | null {
  const taken = paths.flatMap(pathAndFolders).find((place) => existing.has(place));
  if (taken) return `There is already a file at \`${taken}\`.`;
  const folders = new Set([...existing].flatMap(foldersAbove));
  const folder = paths.find((path) => folders.has(path));
  return folder ? `\`${folder}\` is a folder.` : null;
}

/** Why no new file can have this path; null when one can. Text in backticks is code. */
export function faultOfNewPath(files: Files, path: string): string | null {
  return faultOfSpelling(path) ?? faultOfPlaces(new Set(files.keys()), [path]);
}

export interface MovePlan {
  changes: FileChange[];
  /** What goes along or is left behind, as a sentence; empty for a file that moves on its own. */
  notice: string;
  /** Why the move cannot be made. */
  fault: string | null;
}

function faultOfArrivals(files: Files, changes: readonly FileChange[]): string | null {
  const staying = new Set(files.keys());
  const arriving: string[] = [];
  for (const { path, content } of changes) {
    if (content === null) staying.delete(path);
    else arriving.push(path);
  }
  if (new Set(arriving).size < arriving.length) return 'Another file of its folder has that name.';
  return faultOfPlaces(staying, arriving);
}

/** Of a file or a folder. A skill's main file takes its folder along, or says what it leaves. */
export function planMove(files: Files, from: string, to: string): MovePlan {
  const misspelling = faultOfSpelling(to);
  if (misspelling || from === to) return { changes: [], notice: '', fault: misspelling };

  const isFile = files.has(from);
  const staysSkill = isFile && isSkillFileName(to);
  const takesFolder = staysSkill && headsFolder(files, from) && folderOf(to) !== '';
  const moves = movesOf({ type: 'move', from, to, withFolder: takesFolder });
  const changes = changesOfMoves(files, moves);
  const moved = changes.filter(({ content }) => content !== null).length;

  function notice(): string {
    if (!isFile) return `The folder holds ${counted(moved, 'file')}.`;
    if (moved > 1) return `The skill takes ${counted(moved - 1, 'supporting file')} along.`;
    const keepsFolder = staysSkill && folderOf(to) === folderOf(from);
    return keepsFolder ? '' : leftBehindNotice(files, from);
  }
  const config = changes.length > 0 ? configAfterMoves(files, moves) : [];
  return {
    changes: [...config, ...changes],
    notice: notice(),
    fault: faultOfArrivals(files, changes),
  };
}
