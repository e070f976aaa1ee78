// What keeps `--fix` from a file, even where the fix itself is safe.
import { lstatSync, readlinkSync } from 'node:fs';
import { isFixedUnnamed, type Subject } from '../../session/subjects';
import type { LinkFile } from '../../workspace/files';
import { followerOf, type Move, relinked } from '../../workspace/moves';
import { diskPathOf } from '../disk';
import type { Loaded } from '../load';
import type { Place } from '../places';
import { linksIn } from '../walk';
import { isReadOnly, writablePath } from '../write';

export interface Obstacles {
  /** A phrase such as "read-only"; null when the file may be changed. */
  toFile(subject: Subject, path: string): string | null;
  mayMove(move: Move): boolean;
}

export function obstaclesIn(place: Place, { survey }: Loaded): Obstacles {
  const { roots } = place;
  const named = new Set(place.files.map(({ path }) => path));

  function toFile(subject: Subject, path: string): string | null {
    if (roots.shownAs !== undefined) return 'in a zip';
    const isChosen = named.has(path) || isFixedUnnamed(subject, survey);
    if (!isChosen) return "not in the project's own folders, and not named";
    const target = writablePath(roots, path);
    if (target === null) return 'linked from outside the project';
    return isReadOnly(target) ? 'read-only' : null;
  }

  /** On a disk that ignores case, the destination can be the very file that is moved. */
  function isFree({ from, to }: Move): boolean {
    const [source, destination] = [from, to].map((path) =>
      lstatSync(diskPathOf(roots, path), { throwIfNoEntry: false }),
    );
    const staysInside = writablePath(roots, from) !== null && writablePath(roots, to) !== null;
    return staysInside && (!destination || destination.ino === source?.ino);
  }

  /** A rename does not aim a link anew, so it would break one that leads out of what is moved. */
  function breaksLink(move: Move): boolean {
    const follow = followerOf([move]);
    return linksIn(diskPathOf(roots, move.from), `${move.from}/`).some((path) => {
      const link: LinkFile = { type: 'link', target: readlinkSync(diskPathOf(roots, path)) };
      return relinked(link, path, follow) !== link;
    });
  }

  return { toFile, mayMove: (move) => isFree(move) && !breaksLink(move) };
}
