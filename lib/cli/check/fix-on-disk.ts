import { lstatSync, readlinkSync } from 'node:fs';
import type { Finding } from '../../check/finding';
import { type Fixed, fixAll } from '../../check/fix';
import { type LinkFile, toBytes } from '../../workspace/files';
import { followerOf, type Move, relinked } from '../../workspace/moves';
import { diskPathOf } from '../disk';
import type { CommonFlags } from '../load';
import type { Place } from '../places';
import { type Subject, subjectsOf } from '../subjects';
import { linksIn } from '../walk';
import { moveOnDisk, writablePath, writeAtomically } from '../write';
import { originFinder } from './located';

/** On a disk that ignores case, the destination can be the very file that is moved. */
function isFree({ roots }: Subject, { from, to }: Move): boolean {
  const [source, destination] = [from, to].map((path) =>
    lstatSync(diskPathOf(roots, path), { throwIfNoEntry: false }),
  );
  const staysInside = writablePath(roots, from) !== null && writablePath(roots, to) !== null;
  return staysInside && (!destination || destination.ino === source?.ino);
}

/** A rename does not aim a link anew, so it would break one that leads out of what is moved. */
function breaksLink({ roots }: Subject, move: Move): boolean {
  const follow = followerOf([move]);
  return linksIn(diskPathOf(roots, move.from), `${move.from}/`).some((path) => {
    const link: LinkFile = { type: 'link', target: readlinkSync(diskPathOf(roots, path)) };
    return relinked(link, path, follow) !== link;
  });
}

function fixSubject(subject: Subject): Fixed {
  const { situation, roots, mounted } = subject;
  const originOf = originFinder(subject);

  function isWanted(finding: Finding): boolean {
    const origin = originOf(finding);
    if (origin === null || writablePath(roots, origin) === null) return false;
    return (finding.fix?.moves ?? []).every(
      (move) => !mounted && isFree(subject, move) && !breaksLink(subject, move),
    );
  }

  const result = fixAll(situation, isWanted);
  const { changes, moves } = result;
  // Renaming keeps a skill's other files, which were never read, and their permissions.
  for (const { from, to } of moves) moveOnDisk(diskPathOf(roots, from), diskPathOf(roots, to));
  const unedited = new Set(situation.files.values());
  for (const { path, content } of changes) {
    if (content?.type !== 'text' || unedited.has(content)) continue;
    const target = writablePath(roots, (mounted && subject.originOf(path)) ?? path);
    if (target !== null) writeAtomically(target, toBytes(content));
  }
  return result;
}

/** Applies the fixes and says how many there were. What `place` names follows a move. */
export function fixPlace(place: Place, flags: CommonFlags): number {
  const results = subjectsOf(place, flags, 'definitions').map(fixSubject);
  const follow = followerOf(results.flatMap(({ moves }) => moves));
  place.folders = place.folders.map(follow);
  place.files = place.files.map((file) => {
    const path = follow(file.path);
    return path === file.path ? file : { ...file, path, diskPath: diskPathOf(place.roots, path) };
  });
  return results.reduce((sum, { fixed }) => sum + fixed.length, 0);
}
