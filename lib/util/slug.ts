/** The most that every host takes in a name, in UTF-16 units. */
const LONGEST_SLUG = 64;

const WORD = /[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*/gu;
const SILENT = /['’\p{Default_Ignorable_Code_Point}]/gu;

/**
 * A name as a file can have it: its words in lower case, in whatever script, joined by hyphens.
 * It is `fallback` when there is no word, and is cut to leave room for `suffix`.
 */
export function slugOf(name: string, { suffix = '', fallback = 'untitled' } = {}): string {
  const words = name.replace(SILENT, '').toLowerCase().normalize('NFC').match(WORD);
  const cut = (words?.join('-') ?? fallback).slice(0, LONGEST_SLUG - suffix.length);
  // The cut may leave a hyphen, or half of a character.
  return cut.replace(/-?\p{Cs}?$/u, '') + suffix;
}

/** For a host that takes no other letters. Accents come off, and other scripts go. */
export function asciiOf(name: string): string {
  return name.normalize('NFKD').replace(/[^\p{ASCII}]/gu, '');
}

/** What tells a name from its earlier namesakes: nothing for the first, then `-2`, `-3`. */
export function suffixOf(copy: number): string {
  return copy === 1 ? '' : `-${copy}`;
}
