import { type FixedFile, fixEach } from '../../check/fixing/fix-all';
import { subjectsOf } from '../../session/subjects';
import { followerOf, type Move } from '../../workspace/moves';
import { diskPathOf, type Roots } from '../disk';
import { withChangesSoFar } from '../failure';
import type { Loaded } from '../load';
import type { Place } from '../places';
import { shownPathOf } from '../shown-path';
import { moveOnDisk, writeWhole } from '../write';
import { obstaclesIn } from './obstacles';

/** What `--fix` would do in one project. Nothing has been written yet. */
export interface FixPlan {
  roots: Roots;
  moves: Move[];
  files: FixedFile[];
}

export function planFixes(place: Place, loaded: Loaded, isUnsafe: boolean): FixPlan {
  const { toFile, mayMove } = obstaclesIn(place, loaded);
  const jobs = subjectsOf(loaded.files, loaded.survey, loaded.choice).map((subject) => ({
    situation: subject.situation,
    isWanted: (path: string) => subject.owns(path) && toFile(subject, path) === null,
    isUnsafe,
    mayMove,
  }));
  const { moves, files } = fixEach(loaded.files, jobs);
  return { roots: place.roots, moves, files };
}

export function carryOut(plans: readonly FixPlan[]): void {
  const changed: string[] = [];
  try {
    for (const { roots, moves, files } of plans) {
      // Renaming keeps a skill's other files, which were never read, and their permissions.
      for (const { from, to } of moves) {
        moveOnDisk(diskPathOf(roots, from), diskPathOf(roots, to));
        changed.push(`${shownPathOf(roots, from)} (now ${shownPathOf(roots, to)})`);
      }
      for (const { to, before, after } of files) {
        if (after === null || after === before) continue;
        writeWhole(diskPathOf(roots, to), Buffer.from(after));
        changed.push(shownPathOf(roots, to));
      }
    }
  } catch (error) {
    throw withChangesSoFar(error, changed);
  }
}

/** What the user named follows a move. */
export function placeAfter(place: Place, { moves }: FixPlan): Place {
  const follow = followerOf(moves);
  return {
    ...place,
    folders: place.folders.map(follow),
    files: place.files.map((file) => {
      const path = follow(file.path);
      return path === file.path ? file : { ...file, path, diskPath: diskPathOf(place.roots, path) };
    }),
  };
}
