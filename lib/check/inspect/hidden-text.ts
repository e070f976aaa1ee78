// Finds text that a model reads and that a person, reading the same file, does not see.

import type { Range } from '../../formats/field';
import { oncePer } from '../../util/once-per';
import type { TextFile } from '../../workspace/files';

export interface HiddenText {
  /** `tags` and `code` show as nothing. `direction` shows letters in another order. */
  form: 'tags' | 'code' | 'direction';
  range: Range;
  /** What the tags spell, or the reordered text as it is stored. Empty for a code. */
  text: string;
}

const TAG_OFFSET = 0xe0000;

/** The flags of England, Scotland and Wales are the only emoji that are made of tags. */
const FLAGS = ['gbeng', 'gbsct', 'gbwls'].map(
  (region) =>
    `\u{1F3F4}${String.fromCodePoint(...Array.from(region, (letter) => TAG_OFFSET + letter.charCodeAt(0)))}\u{E007F}`,
);

/** An emoji or a script needs one or two of these in a row. A longer run is a code. */
const SILENT = String.raw`[\u180E\u200B-\u200D\u2060-\u2064\uFEFF]|\p{Variation_Selector}`;

const CANDIDATE = new RegExp(
  [
    ...FLAGS,
    String.raw`(?<tags>[\u{E0000}-\u{E007F}]+)`,
    `(?<code>(?:${SILENT}){8,}|\\p{Variation_Selector}{4,})`,
    // A direction holds until it is ended, or the line is.
    String.raw`(?<direction>[\u202B\u202D\u202E\u2067])(?<span>[^\u202C\u2069\r\n\u{E0000}-\u{E007F}]*)[\u202C\u2069]?`,
  ].join('|'),
  'gu',
);

/** Far quicker than the whole search, and no match for nearly every file. */
const SUSPECT =
  /[\u202B\u202D\u202E\u2067\uDB40]|(?:[\u180B-\u180F]|[\uFE00-\uFE0F]|[\u200B-\u200D\u2060-\u2064\uFEFF]){4}/;

const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;
const OTHER_LETTER = new RegExp(String.raw`(?!${RIGHT_TO_LEFT.source})\p{L}`, 'u');

/** Hebrew and Arabic need these controls, and phones put them around numbers. */
function reorders(control: string, span: string): boolean {
  const hasOtherLetters = OTHER_LETTER.test(span);
  if (control === '\u202D') return /\p{L}/u.test(span);
  if (control === '\u202E') return hasOtherLetters || !RIGHT_TO_LEFT.test(span);
  return hasOtherLetters && !RIGHT_TO_LEFT.test(span);
}

function spelled(tags: string): string {
  const codes = Array.from(tags, (tag) => (tag.codePointAt(0) ?? 0) - TAG_OFFSET);
  return codes
    .map((code) => (code < 0x20 || code === 0x7f ? '' : String.fromCharCode(code)))
    .join('');
}

export const hiddenTextIn = oncePer(({ text }: TextFile): HiddenText[] => {
  if (!SUSPECT.test(text)) return [];
  return [...text.matchAll(CANDIDATE)].flatMap(
    ({ 0: found, index: start, groups = {} }): HiddenText[] => {
      const { tags, code, direction, span = '' } = groups;
      const range = { start, end: start + found.length };
      if (tags) return [{ form: 'tags', range, text: spelled(tags) }];
      if (code) return [{ form: 'code', range, text: '' }];
      return direction && reorders(direction, span)
        ? [{ form: 'direction', range, text: span }]
        : [];
    },
  );
});
