import { MEGABYTE } from '../workspace/limits';

/** The sandbox's own limits. They hold on every host, and none says anything about a host. */
export const SANDBOX_LIMITS = {
  scenarioCharacters: 2 * MEGABYTE,
  runs: 1000,
  steps: 20_000,
  commandMs: 3000,
  patternMs: 1500,
  patternCharacters: 2000,
  /** Of one file's diff, whose time grows with their square. */
  changedLines: 4000,
  pathCharacters: 4096,
  outputCharacters: 200_000,
  fileBytes: 10 * MEGABYTE,
  /** All that one session writes, rewrites included. */
  writtenBytes: 200 * MEGABYTE,
} as const;
