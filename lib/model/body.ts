// Finds things in a definition's body, with their places in its file.
import type { Range } from '../formats/field';

export interface BodyMatch {
  match: RegExpMatchArray;
  range: Range;
}

/** `body` is the trimmed end of `text`. `pattern` has the flag `g`. */
export function* matchesInBody(text: string, body: string, pattern: RegExp): Generator<BodyMatch> {
  const offset = text.trimEnd().length - body.length;
  for (const match of body.matchAll(pattern)) {
    const start = offset + match.index;
    yield { match, range: { start, end: start + match[0].length } };
  }
}

/** The command in a match of a host's syntax for inline commands. */
export function commandOfMatch(match: RegExpMatchArray): string {
  return match.slice(1).find((group) => group !== undefined) ?? '';
}
