/** Some files: how many, and the first of them. */
export interface PathSample {
  count: number;
  paths: readonly string[];
}

export interface PathGroup extends PathSample {
  /** What they have in common. Text in backticks is code. */
  label: string;
  /** Set when the paths should be seen without asking. */
  isUrgent?: boolean;
}

const MOST_LISTED = 200;

export function sampleOf(paths: readonly string[]): PathSample {
  return { count: paths.length, paths: paths.slice(0, MOST_LISTED) };
}
