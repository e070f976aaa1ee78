import type { Move } from '../check/finding';
import { isSkillFileName } from '../hosts/location';
import type { FileChange, Files } from '../workspace/files';
import { folderOf } from '../workspace/paths';

/** Why no new file can have this path; null when one can. Text in backticks is code. */
export function faultOfNewPath(files: Files, path: string): string | null {
  if (path === '' || path === '~' || path.endsWith('/')) return 'Give the file a name.';
  if (/[\p{Cc}\\]/u.test(path)) return 'Use `/` between folders, and no control characters.';
  if (path.split('/').some((segment) => ['', '.', '..'].includes(segment))) {
    return 'Start at the project root or at `~/`, and leave out `.`, `..` and doubled slashes.';
  }
  for (let taken = path; taken !== ''; taken = folderOf(taken)) {
    if (files.has(taken)) return `There is already a file at \`${taken}\`.`;
  }
  const isFolder = [...files.keys()].some((other) => other.startsWith(`${path}/`));
  return isFolder ? `\`${path}\` is a folder.` : null;
}

/** A skill that changes folder takes its supporting files along. */
export function movesFor(files: Files, from: string, to: string): Move[] {
  const [oldFolder, newFolder] = [`${folderOf(from)}/`, `${folderOf(to)}/`];
  const others = [...files.keys()].filter((path) => path !== from && path.startsWith(oldFolder));
  const ownsFolder = isSkillFileName(from) && !others.some(isSkillFileName);
  const takesFolder =
    ownsFolder && isSkillFileName(to) && newFolder !== oldFolder && newFolder !== '/';
  const supporting = takesFolder ? others : [];
  return [
    { from, to },
    ...supporting.map((path) => ({ from: path, to: newFolder + path.slice(oldFolder.length) })),
  ];
}

export function changesOfMoves(files: Files, moves: readonly Move[]): FileChange[] {
  return moves.flatMap(({ from, to }) => [
    { path: from, content: null },
    { path: to, content: files.get(from) ?? null },
  ]);
}
