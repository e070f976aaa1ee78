export interface MatchJob {
  pattern: RegExp;
  texts: readonly string[];
}

/**
 * Runs `matchingLines` where it can be cut off, which a regular expression cannot be from within.
 * It gives null when that took more than `limitMs`.
 */
export type Matcher = (job: MatchJob, limitMs: number) => Promise<number[][] | null>;

export function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}

/** For each text, the indexes of its lines that match. */
export function matchingLines({ pattern, texts }: MatchJob): number[][] {
  return texts.map((text) => {
    const found: number[] = [];
    for (const [index, line] of linesOf(text).entries()) if (pattern.test(line)) found.push(index);
    return found;
  });
}

/** For Rolecall's own patterns, which are plain words and need no time limit. */
export const inlineMatcher: Matcher = async (job) => matchingLines(job);
