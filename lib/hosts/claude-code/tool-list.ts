/** Splits at commas and spaces, except inside parentheses. */
export function splitToolList(text: string): string[] {
  return text.match(/(?:[^\s,(]+|\([^)]*\)?)+/g) ?? [];
}

/** A pattern in parentheses narrows nothing here: the entry stands for the whole tool. */
function toolNameOf(entry: string): string {
  const [name = ''] = entry.split('(', 1);
  return name === 'Task' ? 'Agent' : name;
}

export function isMcpEntry(entry: string): boolean {
  return entry.startsWith('mcp__');
}

/** The tools of `pool` that one entry of a list stands for. */
export function matchTools(entry: string, pool: readonly string[]): string[] {
  const name = toolNameOf(entry);
  if (name === '*') return [...pool];
  if (name === 'mcp__*') return pool.filter(isMcpEntry);
  if (!isMcpEntry(name)) return pool.includes(name) ? [name] : [];
  const server = `${name.replace(/__\*$/, '')}__`;
  return pool.filter((tool) => tool === name || tool.startsWith(server));
}
