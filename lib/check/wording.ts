import { inLatinLetters, lookAlikeIn } from '../util/look-alikes';
import { codePointOf, listInWords } from '../util/wording';

const MOST_PATHS = 8;

/** As `codeList`, with no path cut short. */
export function pathList(paths: readonly string[]): string {
  const shown = paths.length > MOST_PATHS + 1 ? paths.slice(0, MOST_PATHS) : paths;
  const more = paths.length - shown.length;
  return listInWords([
    ...shown.map((path) => `\`${path}\``),
    ...(more > 0 ? [`${more} more`] : []),
  ]);
}

/** A sentence to add where a wrong name looks just like the right one; otherwise empty. */
export function aboutLookAlike(...names: readonly string[]): string {
  const letter = names.map(lookAlikeIn).find((found) => found !== null);
  if (!letter) return '';
  return ` What looks like \`${inLatinLetters(letter)}\` is ${codePointOf(letter)}, from another alphabet.`;
}
