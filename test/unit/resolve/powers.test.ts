import { expect, test } from 'vitest';
import { hostById } from '@/lib/hosts/registry';
import { loadReport } from '@/lib/resolve/load-report';
import { resolve } from '@/lib/resolve/resolve';
import { spawn } from '@/lib/resolve/spawn';
import { probe } from '@/lib/sandbox/probe';
import { definition } from '@/test/support/definitions';
import { pathOn, situationWith } from '@/test/support/generators';

function resolved(hostId, lines, options = {}) {
  const host = hostById(hostId);
  const path = pathOn(host, 'agent', 'a');
  const resolution = resolve(situationWith(host, { [path]: definition('a', lines) }, options));
  return { resolution, ...loadReport(resolution, path) };
}

const SERVER = { mcpTools: ['mcp__fs__write_file'] };

test.each([
  ['claude-code', 'tools: Read, mcp__fs__write_file', {}],
  ['claude-code', 'tools: Read, mcp__fs', SERVER],
  ['claude-code', 'disallowedTools: Write, Edit, NotebookEdit, Bash, PowerShell, Monitor', SERVER],
  ['vixl', 'tools: ["read_file", "call_mcp_tool"]', {}],
  ['nexrall', 'tools: read_file, mcp__fs__write_file', {}],
])("on %s, `%s` reaches a server's tool, so writing is unknown", async (host, lines, options) => {
  const { resolution, levels, headline } = resolved(host, lines, options);
  expect(levels).toMatchObject({ read: 'yes', write: 'unknown', shell: 'unknown' });
  expect(headline).not.toContain('cannot write');
  const { abilities } = await probe(resolution, { agent: 'a' });
  const writing = abilities.filter(({ id }) => id === 'write-source' || id === 'shell-write');
  expect(writing.map(({ verdict }) => verdict)).toEqual(['maybe', 'maybe']);
});

test.each([
  ['tools: Read, Write', 'asks'],
  ['tools: Read, Write\npermissionMode: acceptEdits', 'yes'],
  ['tools: Read, Bash\npermissionMode: acceptEdits', 'yes'],
  ['tools: Read, Write\npermissionMode: plan', 'asks'],
  ['disallowedTools: Write, Edit, NotebookEdit, Bash', 'unknown'],
  ['tools: Read', 'no'],
  ['tools: Read, mcp__fs__write_file\ndisallowedTools: mcp__fs', 'no'],
])('on Claude Code, with `%s` writing is %s', (lines, write) => {
  expect(resolved('claude-code', lines).levels.write).toBe(write);
});

test("Neox's forks stop at the third level, and only a fork has the main agent's tools", () => {
  const { resolution } = resolved('neox', 'tools: [readfile, team_run]', { reading: 'source' });
  const fork = (depth) => spawn(resolution, { agent: 'code', fork: true, depth });
  expect([fork(3).ok, fork(4).ok]).toEqual([true, false]);
  expect(fork(1).tools).toEqual(expect.arrayContaining(['team_run', 'call_tool', 'plan_target']));
  expect(spawn(resolution, { agent: 'a' }).tools).toEqual(['readfile']);
});
