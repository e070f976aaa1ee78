import type { Evidence } from './evidence';

/** `server`: it calls a server's tool, which may do anything. */
export type Effect =
  'read' | 'write' | 'shell' | 'network' | 'browser' | 'spawn' | 'server' | 'other';

/** What a tool does, in terms that every host shares. */
export type Operation =
  | 'read'
  | 'list'
  | 'tree'
  | 'glob'
  | 'search'
  | 'write'
  | 'edit'
  | 'multi-edit'
  | 'patch'
  | 'move'
  | 'delete'
  | 'make-folder'
  | 'shell'
  | 'shell-output'
  | 'shell-stop'
  | 'git-status'
  | 'git-diff'
  | 'git-log'
  | 'git-commit'
  | 'fetch'
  | 'web-search'
  | 'browse'
  | 'load-skill'
  | 'list-skills'
  | 'spawn';

export interface Tool {
  name: string;
  effect: Effect;
  /** Null when the tool has no counterpart on other hosts. */
  operation: Operation | null;
  /** The evidence that a tool of this name exists. */
  evidence: Evidence;
  /** Set when only some sessions have it, as a phrase: "on Windows". */
  only?: string;
}

type ToolsByName = Readonly<Record<string, Operation | null>>;

export function toolGroup(effect: Effect, evidence: Evidence, tools: ToolsByName): Tool[] {
  return Object.entries(tools).map(([name, operation]) => ({ name, effect, operation, evidence }));
}

/** For the many tools that map to no shared operation. */
export function ownTools(effect: Effect, evidence: Evidence, names: readonly string[]): Tool[] {
  return names.map((name) => ({ name, effect, operation: null, evidence }));
}

export function namesOf(tools: readonly Tool[]): string[] {
  return tools.map((tool) => tool.name);
}

/** The usual tool for each of these operations, where the host has one. */
export function toolsFor(tools: readonly Tool[], operations: readonly Operation[]): string[] {
  return operations.flatMap(
    (wanted) => tools.find(({ operation }) => operation === wanted)?.name ?? [],
  );
}

/** What serves where a host has no tool for an operation. None has a stronger effect. */
const STAND_INS: Partial<Record<Operation, Operation[]>> = {
  write: ['patch'],
  edit: ['patch'],
  'multi-edit': ['edit', 'patch'],
  patch: ['edit'],
  tree: ['list', 'glob'],
  list: ['glob'],
  glob: ['list'],
  browse: ['fetch'],
};

export function nearestTool(tools: readonly Tool[], operation: Operation): string | null {
  return toolsFor(tools, [operation, ...(STAND_INS[operation] ?? [])])[0] ?? null;
}

export function changesFiles({ effect }: Tool): boolean {
  return effect === 'write' || effect === 'shell';
}
