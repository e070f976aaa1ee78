// Tells the findings that are new from those that an earlier state of the project had too.

import { lineAround } from '../formats/lines';
import { addToGroup } from '../util/groups';
import { type DiskFiles, textAt } from '../workspace/files';
import type { Finding, WordedFinding } from './finding';

export interface Comparable extends Pick<WordedFinding, 'rule' | 'severity' | 'path' | 'message'> {
  /** The text of its line. */
  source: string;
}

const LONGEST_LINE = 500;

/** A count or a line's number in a message changes with edits elsewhere. Quoted text stays as it is. */
function gistOf({ rule, severity, message }: Comparable): string {
  return `${rule} ${severity} ${message.replace(/(`[^`]*`)|\d[\d,]*/g, '$1')}`;
}

/** The line of a finding, without what a change of indentation or line ending would alter. */
export function sourceLineOf(
  files: DiskFiles,
  { filePath, range }: Pick<Finding, 'filePath' | 'range'>,
): string {
  const text = textAt(files, filePath);
  return text === null ? '' : lineAround(text, range.start).text.trim().slice(0, LONGEST_LINE);
}

/**
 * Each earlier finding excuses one of today's: on an equal line first, then anywhere in its file,
 * and then in another file, if its own is gone.
 */
export function newSince<Found extends Comparable>(
  earlier: readonly Comparable[],
  now: readonly Found[],
  isGone: (path: string) => boolean,
): Found[] {
  let [fresh, left] = [[...now], [...earlier]];

  function excuse(
    keyOf: (finding: Comparable) => string,
    mayExcuse: (finding: Comparable) => boolean,
  ): void {
    const byKey = new Map<string, Comparable[]>();
    for (const finding of left.filter(mayExcuse)) addToGroup(byKey, keyOf(finding), finding);
    const used = new Set<Comparable>();
    fresh = fresh.filter((finding) => {
      const match = byKey.get(keyOf(finding))?.pop();
      if (match) used.add(match);
      return !match;
    });
    left = left.filter((finding) => !used.has(finding));
  }

  excuse(
    (one) => `${one.path}\n${gistOf(one)}\n${one.source}`,
    () => true,
  );
  excuse(
    (one) => `${one.path}\n${gistOf(one)}`,
    () => true,
  );
  excuse(
    (one) => `${gistOf(one)}\n${one.source}`,
    ({ path }) => isGone(path),
  );
  return fresh;
}
