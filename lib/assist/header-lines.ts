/** A header by its lines alone, because one that is being typed is rarely valid YAML. */
import { isFence, nextFence } from '../frontmatter/fences';
import type { Range } from '../frontmatter/field';
import { isBlankOrComment, type Line, lineAround, linesIn } from '../frontmatter/lines';

interface Entry {
  key: string;
  /** From after its colon to the end of its last line. */
  value: Range;
}

const KEY = /^([ \t]*)([\w.-]+)[ \t]*:/;

export function headerLines(text: string): Line[] {
  const opening = lineAround(text, Math.max(text.search(/\S/), 0));
  if (!isFence(opening.text)) return [];
  const end = nextFence(text, opening.next)?.start;
  // An unclosed header runs to the end, where there may be an empty last line.
  return [...linesIn(`${text}\n`, { start: opening.next, end: end ?? text.length + 1 })];
}

export function entriesOf(lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  let parent = '';
  for (const line of lines) {
    const [whole, indent, key] = KEY.exec(line.text) ?? [];
    const last = entries.at(-1);
    if (whole !== undefined) {
      const value = { start: line.start + whole.length, end: line.end };
      entries.push({ key: `${indent ? parent : ''}${key}`, value });
      if (!indent) parent = `${key}.`;
    } else if (last && !isBlankOrComment(line)) {
      last.value.end = line.end;
    }
  }
  return entries;
}
