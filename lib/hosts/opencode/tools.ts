import type { Value } from '../../formats/format';
import { ownTools, type Tool, toolGroup } from '../../model/tool';

export const tools: readonly Tool[] = [
  ...toolGroup('write', 'ran', { apply_patch: 'patch' }),
  ...toolGroup('shell', 'ran', { bash: 'shell' }),
  ...toolGroup('write', 'ran', { edit: 'edit' }),
  ...toolGroup('read', 'ran', { glob: 'glob', grep: 'search', lsp: null }),
  ...ownTools('other', 'ran', ['question']),
  ...toolGroup('read', 'ran', { read: 'read' }),
  ...toolGroup('other', 'ran', { skill: 'load-skill' }),
  ...toolGroup('spawn', 'ran', { task: 'spawn' }),
  ...ownTools('other', 'ran', ['todowrite']),
  ...toolGroup('network', 'ran', { webfetch: 'fetch', websearch: 'web-search' }),
  ...toolGroup('write', 'ran', { write: 'write' }),
];

/** The key under which rules name a tool. */
export function keyOfTool(tool: string): string {
  return tool === 'write' || tool === 'apply_patch' ? 'edit' : tool;
}

/** Rules that deny all but these tools. `read` keeps the question before a `.env` file. */
export function permissionFor(wanted: readonly string[]): Value {
  const reading = { '*': 'allow', '*.env': 'ask', '*.env.*': 'ask' };
  const allowed = wanted.map(keyOfTool).map((key) => [key, key === 'read' ? reading : 'allow']);
  return Object.fromEntries([['*', 'deny'], ...allowed]);
}
