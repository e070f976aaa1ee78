/** A small valid sub-agent or skill, with any further lines of frontmatter. */
export function definition(name, lines = '', body = 'Work.') {
  const header = [`name: ${name}`, 'description: Does a job.', lines].filter(Boolean);
  return `---\n${header.join('\n')}\n---\n\n${body}\n`;
}

/** Texts by path. `entryOf` is given 0001, 0002 and so on. */
export function numbered(count, entryOf) {
  const numbers = Array.from({ length: count }, (_, index) => String(index + 1).padStart(4, '0'));
  return Object.fromEntries(numbers.map((number) => entryOf(number)));
}

/** The letters as Unicode tag characters. */
export function asTags(text) {
  return Array.from(text, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join(
    '',
  );
}
