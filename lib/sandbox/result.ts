// What a dry run comes to, as plain data, whichever driver made the calls.
import type { Range } from '../formats/field';
import type { Evidence, Ruling } from '../model/evidence';
import type { Passage } from '../model/runtime';

export const OUTCOMES = ['done', 'failed', 'denied', 'stopped', 'unsimulated'] as const;

export type Outcome = (typeof OUTCOMES)[number];

export interface ToolCall {
  tool: string;
  args: unknown;
  /** What to return when the call has no simulation. */
  result?: string;
  expect?: Outcome;
  /** Set when the model makes it in one turn with the call before. */
  sameTurn?: boolean;
}

/** Null on the side where the file does not exist. */
export interface Change {
  path: string;
  before: string | null;
  after: string | null;
}

/** The line of a definition or a settings file that decides a matter. */
export interface Citation {
  path: string;
  line: number;
  text: string;
  range: Range;
}

export interface Step {
  tool: string;
  args: unknown;
  outcome: Outcome;
  reason: string;
  /** Null when no rule of the host is behind the outcome. */
  evidence: Evidence | null;
  citation: Citation | null;
  output: string;
  /** Set when the output comes from the scenario. */
  isSupplied: boolean;
  /** Set when the host has no tool of that name at all. */
  isUnknownTool: boolean;
  /** Whether the real host would ask the user first. A dry run takes the answer to be yes. */
  asks: boolean;
  /** The rule that let the call through, or that asks; null when it did not get through. */
  grounds: Ruling | null;
  expect: Outcome | null;
  changes: Change[];
  /** Which of the agent's turns made it, from 1. */
  turn: number;
  /** Its place among the steps of all runs, from 0. */
  order: number;
  /** Steps of one round happen side by side. */
  round: number;
}

export interface Run {
  /** Whether it started. */
  ok: boolean;
  label: string;
  isMainAgent: boolean;
  /** Set when it works in a worktree, so that what it writes is not among the changes. */
  isIsolated?: boolean;
  /** How it was found, or why it was refused. */
  reason: string;
  evidence: Evidence;
  /** The definition behind it. */
  path: string | null;
  model: string | null;
  tools: string[];
  details: Record<string, string | number | null>;
  /** All that it is given at its start. */
  passages: Passage[];
  remarks: Ruling[];
  steps: Step[];
  /** What its parent gets back. */
  replies: Passage[];
  /** Estimates: what stays in its own context, and what reaches its parent's. */
  tokens: { kept: number; returned: number };
  firstRound: number;
  /** The first round in which it no longer runs; null while it does. */
  endRound: number | null;
}

/** An expectation of a scenario that did not come true. */
export interface Miss {
  run: number;
  /** Null when it is about the run's start. */
  step: number | null;
  message: string;
}

export interface Transcript {
  runs: Run[];
  changes: Change[];
  /** The paths that more than one parallel run wrote. */
  conflicts: string[];
  misses: Miss[];
  /** Expectations that are met, and prove nothing. */
  warnings: Miss[];
}

export function textOfPassages(passages: readonly Passage[]): string {
  return passages.map(({ text }) => text).join('\n\n');
}

/** What a series of changes comes to, by path. */
export function netChanges(changes: Iterable<Change>): Change[] {
  const byPath = new Map<string, Change>();
  for (const change of changes) {
    byPath.set(change.path, { ...(byPath.get(change.path) ?? change), after: change.after });
  }
  return [...byPath.values()].filter(({ before, after }) => before !== after);
}

/** The calls that repeat these steps, each expecting the outcome that it had. */
export function replayOf(steps: readonly Step[]): ToolCall[] {
  // A malformed call did nothing, and a scenario has no way to write one.
  const wellFormed = steps.filter(({ args }) => args?.constructor === Object);
  return wellFormed.map(({ tool, args, outcome, turn }, index) => ({
    tool,
    args,
    sameTurn: turn === wellFormed[index - 1]?.turn || undefined,
    expect: outcome,
  }));
}

/** Why some writes are not among the changes; null when all are. */
export function describeIsolation(runs: readonly Run[]): string | null {
  const isolated = runs.find(({ isIsolated }) => isIsolated);
  if (!isolated) return null;
  return `\`${isolated.label}\` works in a git worktree. What it writes stays there, and does not change the project.`;
}
