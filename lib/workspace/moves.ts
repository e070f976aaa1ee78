import { join, relative } from 'pathe';
import { addToGroup } from '../util/groups';
import type { DiskFiles, FileChange, LinkFile } from './files';
import { baseName, folderOf, pathAndFolders } from './paths';

/** Of a file or of a whole folder. */
export interface Move {
  from: string;
  to: string;
}

/** Tells where a path ends up. */
type Follower = (path: string) => string;

const ROOTED = /^~?\//;

export function targetOfLink(path: string, target: string): string {
  const joined = ROOTED.test(target) ? join(target) : join(folderOf(path), target);
  return joined.replace(/(?<=.)\/$/, '');
}

/** The moves that take a file to `to`, and the rest of its folder along with it. */
export function movesWithFolder(from: string, to: string): Move[] {
  const folder = { from: folderOf(from), to: folderOf(to) };
  if (folder.from === '' || folder.to === '') return [{ from, to }];
  const file = { from: `${folder.to}/${baseName(from)}`, to };
  return [folder, file].filter((move) => move.from !== move.to);
}

/** Follows a path through each of the moves in turn. */
export function followerOf(moves: readonly Move[]): Follower {
  const turnsByStart = new Map<string, number[]>();
  for (const [turn, { from }] of moves.entries()) addToGroup(turnsByStart, from, turn);

  function follow(path: string, lastTurn: number): string {
    const turns = pathAndFolders(path).flatMap((start) => turnsByStart.get(start) ?? []);
    const turn = Math.min(...turns.filter((other) => other > lastTurn));
    const move = moves[turn];
    return move ? follow(`${move.to}${path.slice(move.from.length)}`, turn) : path;
  }
  return (path) => follow(path, -1);
}

/** The link at `path`, aimed so that it leads to the same file from its new place. */
export function relinked(link: LinkFile, path: string, follow: Follower): LinkFile {
  const destination = follow(path);
  const target = follow(targetOfLink(path, link.target));
  if (destination === path || targetOfLink(destination, link.target) === target) return link;
  return {
    type: 'link',
    target: ROOTED.test(target) ? target : relative(`/${folderOf(destination)}`, `/${target}`),
  };
}

/** Every removal, and then every arrival. A file that was not read stays where it is. */
export function changesOfMoves(files: DiskFiles, moves: readonly Move[]): FileChange[] {
  const follow = followerOf(moves);
  const removals: FileChange[] = [];
  const arrivals: FileChange[] = [];
  for (const [path, file] of files) {
    const destination = follow(path);
    if (destination === path || file.type === 'unread') continue;
    const content = file.type === 'link' ? relinked(file, path, follow) : file;
    removals.push({ path, content: null });
    arrivals.push({ path: destination, content });
  }
  return [...removals, ...arrivals];
}
