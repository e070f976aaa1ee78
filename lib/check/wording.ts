import { inLatinLetters, lookAlikeIn } from '../util/look-alikes';
import { codePointOf, listInWords } from '../util/wording';

const LONGEST_QUOTE = 60;
const MOST_NAMES = 4;
const MOST_PATHS = 8;

/** Users' text as code in a sentence: one line, short, with invisible characters spelled out. */
export function code(text: string): string {
  const short =
    text.length > LONGEST_QUOTE
      ? `${[...text.slice(0, LONGEST_QUOTE)].slice(0, -1).join('')}…`
      : text;
  const shown = short
    .replace(/[\t\r\n]+/g, ' ')
    .replaceAll('`', "'")
    .replace(/[\p{Cc}\p{Cf}]/gu, (character) => `<${codePointOf(character)}>`);
  return `\`${shown || '""'}\``;
}

/** "`a`, `b` and 3 more" */
export function codeList(
  names: readonly string[],
  conjunction: 'and' | 'or' = 'and',
  most: number = MOST_NAMES,
): string {
  const shown = names.length > most + 1 ? names.slice(0, most) : names;
  const more = names.length - shown.length;
  return listInWords([...shown.map(code), ...(more > 0 ? [`${more} more`] : [])], conjunction);
}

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
