/** 20000 as "20,000". `toLocaleString` would cost the command line a tenth of its time to start. */
export function formatNumber(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 file", "2,000 files" */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a, b and c" */
export function listInWords(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "U+FEFF" */
export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** The text with anything that could steer a terminal, or hide from a reader, spelled out. */
export function spelledOut(text: string): string {
  return text.replace(
    /[\p{Cc}\u200B\u200E\u200F\u2028-\u202E\u2060\u2066-\u2069\uFEFF\u{E0000}-\u{E007F}]/gu,
    (character) => `<${codePointOf(character)}>`,
  );
}

/** As `spelledOut`, for a line of a file, whose tabs are its layout. */
export function spelledOutLine(line: string): string {
  return line.split('\t').map(spelledOut).join('\t');
}

const LONGEST_QUOTE = 60;
const MOST_NAMES = 4;

/** Users' text as code in a sentence: one line, short, with invisible characters spelled out. */
export function code(text: string): string {
  const short =
    text.length > LONGEST_QUOTE
      ? `${[...text.slice(0, LONGEST_QUOTE)].slice(0, -1).join('')}…`
      : text;
  return wholeCode(short.replace(/[\t\r\n]+/g, ' ').replaceAll('`', "'"));
}

/** As `code`, for a command: nothing is cut, and a line break or a backtick stays recognisable. */
export function wholeCode(text: string): string {
  const shown = text
    .replace(/\r?\n/g, ' ⏎ ')
    .replaceAll('\t', ' ')
    .replaceAll('`', 'ˋ')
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
