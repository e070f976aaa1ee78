import type { Ruling } from './evidence';
import type { Effect } from './tool';

/** Binds every write, whether a file tool or a shell command makes it. */
export interface WriteLimit {
  /** Globs of the paths that may be written; empty for a read-only agent. */
  allowed: readonly string[];
  /** Completes "can write …": "test files only". */
  label: string;
  ruling: Ruling;
}

/** What a running agent may do. The sandbox's gate enforces exactly this. */
export interface Grant {
  tools: string[];
  /** Why it has them. */
  basis: Ruling;
  /** Why it lacks the host's other tools. Each is in exactly one group. */
  withheld: { tools: string[]; ruling: Ruling }[];
  writeLimit: WriteLimit | null;
  /** Kinds of call that are refused although the tool is in its set. */
  refused: { effects: readonly Effect[]; ruling: Ruling }[];
}

export interface ToolFilter {
  keeps(tool: string): boolean;
  /** Why a tool that does not pass is withheld. */
  ruling: Ruling;
}

export function only(tools: readonly string[], ruling: Ruling): ToolFilter {
  const kept = new Set(tools);
  return { keeps: (tool) => kept.has(tool), ruling };
}

export function without(tools: readonly string[], ruling: Ruling): ToolFilter {
  const removed = new Set(tools);
  return { keeps: (tool) => !removed.has(tool), ruling };
}

/** Passes the pool through each filter in turn, and records which one stopped each tool. */
export function grantFrom(
  pool: readonly string[],
  filters: readonly (ToolFilter | null)[],
  basis: Ruling,
  writeLimit: WriteLimit | null = null,
): Grant {
  let tools = [...pool];
  const withheld: Grant['withheld'] = [];
  for (const filter of filters) {
    if (filter === null) continue;
    const kept: string[] = [];
    const stopped: string[] = [];
    for (const tool of tools) (filter.keeps(tool) ? kept : stopped).push(tool);
    if (stopped.length > 0) withheld.push({ tools: stopped, ruling: filter.ruling });
    tools = kept;
  }
  return { tools, basis, withheld, writeLimit, refused: [] };
}

export function readOnly(ruling: Ruling): WriteLimit {
  return { allowed: [], label: 'nothing', ruling };
}
