import type { Selection } from '../../model/policy';
import { FORMER_NAMES, TOOL_NAMES } from './tools';

/** Splits at commas and plain spaces, except inside parentheses. */
export function splitToolList(text: string): string[] {
  const pieces = text.match(/(?:[^ ,(]+|\([^)]*\)?)+/g) ?? [];
  return pieces.map((piece) => piece.trim()).filter((piece) => piece !== '');
}

/** `Name(pattern)`, or else a name alone. An empty pattern or a star counts as none. */
export function partsOfEntry(entry: string): { name: string; pattern: string | null } {
  const [, written = entry, pattern = ''] = /^([^(]+)\((.*)\)$/s.exec(entry) ?? [];
  const name = FORMER_NAMES.get(written) ?? written;
  return { name, pattern: pattern === '' || pattern === '*' ? null : pattern };
}

export function isMcpEntry(entry: string): boolean {
  return entry.startsWith('mcp__');
}

/** The server in an MCP tool's name; undefined for any other name. */
export function serverOf(name: string): string | undefined {
  return isMcpEntry(name) ? name.split('__')[1] : undefined;
}

/** A server's name as it stands in the names of its tools. */
export function spelledInTools(server: string): string {
  return server.replace(/[^\w-]/g, '_');
}

export function allToolsOf(server: string): string {
  return `mcp__${server}__*`;
}

export function namesWholeServer(name: string): boolean {
  return isMcpEntry(name) && ['', '*'].includes(name.split('__')[2] ?? '') && !name.endsWith('__');
}

/** The tools that a sub-agent's list stands for. A pattern narrows nothing, and names take no star. */
export function selectionOf(entries: readonly string[]): Required<Omit<Selection, 'isExcept'>> {
  const names = entries.map((entry) => partsOfEntry(entry).name);
  const servers = names.filter((name) => namesWholeServer(name) && !serverOf(name)?.includes('*'));
  return { names, wildcards: servers.map((name) => allToolsOf(serverOf(name) ?? '')) };
}

/** The built-in tools that one entry stands for; null for one that names a server's. */
export function matchTools(entry: string): readonly string[] | null {
  if (entry === '*') return TOOL_NAMES;
  const { name } = partsOfEntry(entry);
  if (isMcpEntry(name)) return null;
  return TOOL_NAMES.includes(name) ? [name] : [];
}
