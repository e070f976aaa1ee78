// Tool names from one host to another, by what each tool does.
import { toolNamed } from '../check/tool-names';
import type { Host } from '../hosts/host';
import { type Operation, type Tool, toolsFor } from '../hosts/tool';

/** What serves where a host has no tool for an operation. None has a stronger effect. */
const STAND_INS: Partial<Record<Operation, Operation[]>> = {
  'multi-edit': ['edit'],
  patch: ['edit'],
  tree: ['list', 'glob'],
  list: ['glob'],
  glob: ['list'],
  browse: ['fetch'],
};

export function toolsNamed(host: Host, names: readonly string[]): Tool[] {
  return names.flatMap((name) => toolNamed(host, name) ?? []);
}

export function counterpartOf({ name, operation, effect }: Tool, target: Host): string | null {
  if (operation === null) return toolNamed(target, name)?.effect === effect ? name : null;
  return toolsFor(target.tools, [operation, ...(STAND_INS[operation] ?? [])])[0] ?? null;
}

export function counterpartsOf(tools: readonly Tool[], target: Host): string[] {
  return [...new Set(tools.flatMap((tool) => counterpartOf(tool, target) ?? []))];
}

export function changesFiles({ effect }: Tool): boolean {
  return effect === 'write' || effect === 'shell';
}
