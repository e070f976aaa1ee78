// Finds things in a skill's body, with their places in its file.

import type { Range } from '../../formats/field';
import type { Definition } from '../../model/definition';
import type { Resolution } from '../../resolve/resolution';
import { textAt } from '../../workspace/files';

/** A fenced block, which an open fence runs to the end of, or a span on one line. */
export const CODE =
  /^[ \t]*(`{3,}|~{3,})[\s\S]*?(?:^[ \t]*\1[`~]*[ \t]*\r?$|(?![\s\S]))|`[^`\n]+`/gm;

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

/** The text of an active skill's file; null for any other definition. */
export function textOfSkill(
  { kind, status, filePath }: Definition,
  { situation }: Resolution,
): string | null {
  return kind === 'skill' && status === 'active' && filePath !== null
    ? textAt(situation.files, filePath)
    : null;
}
