import { addToGroup } from '@/lib/util/groups';

/** An MCP server, as a script for Node. It offers the tools that its arguments name, or `lookup`. */
export const MOCK_SERVER = `
const names = process.argv.slice(1).filter((name) => /^\\w+$/.test(name));
const tools = (names.length > 0 ? names : ['lookup']).map((name) => ({ name, inputSchema: { type: 'object' } }));
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, params } = JSON.parse(line);
  const about = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'mock', version: '1' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: { ...about, tools, content: [] } }));
});
`;

/** The settings for one mock server for each server of these `[server, tool]` pairs. */
export function mockServersFor(
  tools: readonly string[][],
  keys: object = {},
): Record<string, object> {
  const byServer = new Map<string, string[]>();
  for (const [server = '', tool = ''] of tools) addToGroup(byServer, server, tool);
  return Object.fromEntries(
    [...byServer].map(([server, names]) => [
      server,
      { command: 'node', args: ['-e', MOCK_SERVER, ...names], ...keys },
    ]),
  );
}
