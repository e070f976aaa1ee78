// Tool names from one host to another, by what each tool does.
import { toolNamed } from '../check/inspect/tool-names';
import type { Host } from '../model/host';
import { nearestTool, type Tool } from '../model/tool';

export function counterpartOf({ name, operation, effect }: Tool, target: Host): string | null {
  if (operation === null) return toolNamed(target, name)?.effect === effect ? name : null;
  return nearestTool(target.tools, operation);
}

export function counterpartsOf(tools: readonly Tool[], target: Host): string[] {
  return [...new Set(tools.flatMap((tool) => counterpartOf(tool, target) ?? []))];
}
