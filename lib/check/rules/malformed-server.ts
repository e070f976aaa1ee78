import { type FaultFacts, reporting } from '../inspect/faults';
import type { Rule } from '../rule';

export const malformedServer: Rule<FaultFacts> = {
  ...reporting('malformed-server'),
  title: 'An MCP server that does not start',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Invalid JSON loses every server of the file, and a malformed entry loses that one. The ' +
    'sub-agents that list its tools then run without them.',
  example: (sample) =>
    sample.settings(
      'servers',
      '{ "mcpServers": { "docs": { "url": "https://docs.example/mcp" } } }',
      '{ "mcpServers": { "docs": { "type": "http", "url": "https://docs.example/mcp" } } }',
    ),
};
