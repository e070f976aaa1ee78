import { distance } from 'fastest-levenshtein';
import { inLatinLetters } from './look-alikes';

/** A name without its case, separators, invisible characters and look-alike letters. */
export function skeletonOf(name: string): string {
  return inLatinLetters(name.normalize('NFKC'))
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function hasSameLetters(left: string, right: string): boolean {
  return left.length === right.length && [...left].sort().join() === [...right].sort().join();
}

/** The known name that `typed` is most likely a slip for; null when none is close. */
export function closestName(typed: string, known: readonly string[]): string | null {
  const skeleton = skeletonOf(typed);
  let best: string | null = null;
  let fewestSlips = skeleton.length >= 9 ? 3 : 2;
  for (const name of known) {
    const other = skeletonOf(name);
    if (other === skeleton) return name;
    if (skeleton.length < 3 || Math.abs(other.length - skeleton.length) > 2) continue;
    const edits = distance(skeleton, other);
    // Two swapped letters are one slip.
    const slips = edits === 2 && hasSameLetters(skeleton, other) ? 1 : edits;
    if (slips < fewestSlips) [best, fewestSlips] = [name, slips];
  }
  return best;
}
