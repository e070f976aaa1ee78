// Cyrillic and Greek letters that are drawn like Latin ones, and slip in when a keyboard's layout
// is switched in the middle of a word.
const ALPHABETS: readonly (readonly [foreign: string, latin: string])[] = [
  ['АВЕКМНОРСТХУІЈЅ', 'ABEKMHOPCTXYIJS'],
  ['аеорсухіјѕк', 'aeopcyxijsk'],
  ['ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ', 'ABEZHIKMNOPTYX'],
  ['αικνορυ', 'aikvopu'],
];

const LATIN_FOR: ReadonlyMap<string, string> = new Map(
  ALPHABETS.flatMap(([foreign, latin]) =>
    [...foreign].map((letter, index) => [letter, latin.charAt(index)] as const),
  ),
);

const LOOK_ALIKE = new RegExp(`[${[...LATIN_FOR.keys()].join('')}]`, 'g');

export function inLatinLetters(text: string): string {
  return text.replace(LOOK_ALIKE, (letter) => LATIN_FOR.get(letter) ?? letter);
}

/** The first foreign letter of a word that passes for a Latin one; null for any other word. */
export function lookAlikeIn(word: string): string | null {
  const passes = !/[^\P{L}a-zA-Z]/u.test(inLatinLetters(word));
  return (passes && word.match(LOOK_ALIKE)?.[0]) || null;
}
