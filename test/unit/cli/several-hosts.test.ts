import { expect, test } from 'vitest';
import { projectWith } from '@/test/support/cli';
import { definition } from '@/test/support/definitions';

const listing = (...hosts) => ({ 'rolecall.json': JSON.stringify({ hosts }) });
const serious = ({ findings }) =>
  findings
    .filter(({ severity }) => severity !== 'note')
    .map(({ hosts, path, rule }) => `${hosts.join('+')} ${path} ${rule}`);

const AGENT = '.claude/agents/a.md';
const DENYING = { [AGENT]: definition('a', 'disallowedTools: Write, Edit, NotebookEdit, Bash') };

test.each([
  ['its own files', { '.github/agents/b.agent.md': definition('b', 'tools: [read]') }],
  ['rolecall.json', listing('copilot-cli')],
])('a host that is in use by %s judges the files of another that it reads', (_how, sign) => {
  expect(serious(projectWith(DENYING).json('check'))).toEqual([]);
  expect(serious(projectWith({ ...DENYING, ...sign }).json('check'))).toEqual([
    `copilot-cli ${AGENT} unenforced-restriction`,
  ]);
});

test('a host does not judge a file that it does not read', () => {
  const report = projectWith({
    [AGENT]: definition('a', 'tools: Read\ncolor: blue'),
    '.opencode/agents/b.md': definition('b', 'permission: deny'),
    '.gemini/agents/c.md': definition('c', 'tools: [glob]'),
    '.nexrall/agents/d.md': definition('d', 'tools: glob'),
  }).json('check');
  expect(report.hosts).toEqual(['nexrall', 'claude-code', 'gemini-cli', 'opencode']);
  expect(serious(report)).toEqual([]);
});

test('a finding that hosts share is shown once, and names them', () => {
  const { json, run } = projectWith({
    '.claude/skills/s/SKILL.md': definition('s', '', 'See [the steps](steps.md).'),
    ...listing('opencode', 'copilot-cli'),
  });
  expect(serious(json('check'))).toEqual([
    'claude-code+opencode+copilot-cli .claude/skills/s/SKILL.md broken-link',
  ]);
  expect(run('check').stdout).toContain('broken-link (Claude Code, OpenCode, Copilot CLI)');
});

test('no fix for one host breaks the file for another', () => {
  const skill = '.claude/skills/s/SKILL.md';
  const { run, read } = projectWith({
    [skill]: definition('s', 'disable-model-invocation: true'),
    [AGENT]: definition('a', 'tools: Read, Bash'),
    ...listing('neox', 'copilot-cli'),
  });
  run('check', '--fix', '--unsafe');
  expect(read(skill)).toContain('disable-model-invocation: true\ndisableModelInvocation: true');
  expect(read(AGENT)).toBe(definition('a', 'tools: Read, Bash'));
});

test('`.agents/skills` alone belongs to no host', () => {
  const { json, run } = projectWith({ '.agents/skills/s/SKILL.md': definition('s') });
  const { hosts, notices } = json('check');
  expect(hosts).toEqual(['nexrall', 'codex', 'gemini-cli', 'opencode', 'copilot-cli']);
  expect(notices).toEqual([expect.stringContaining('Several tools read `.agents/skills/`')]);
  expect(run('resolve')).toMatchObject({ status: 2, stderr: expect.stringContaining('--host') });
  expect(run('resolve', '--host', 'codex').status).toBe(0);
});

test('`--host` passes over the files of the other hosts in use', () => {
  const { json } = projectWith({
    [AGENT]: definition('a', 'allowed-tools: Read'),
    '.gemini/agents/c.md': definition('c', 'tools: [glob]'),
  });
  expect(json('check', '--host', 'gemini-cli')).toMatchObject({
    findings: [],
    passedOver: [{ why: 'other-host' }],
  });
});

test('a conversion that would gain power is made only on request', () => {
  const { json, run, read } = projectWith({ [AGENT]: definition('a', 'tools: Read') });
  expect(json('convert', '--to', 'codex').conversions).toMatchObject([
    { ok: false, wouldGain: true },
  ]);
  const [{ gains }] = json('convert', '--to', 'codex', '--anyway').conversions;
  expect(gains.join(' ')).toMatch(/can also .*write/);
  expect(run('convert', '--to', 'codex', '--anyway', '--write').status).toBe(0);
  expect(read('.codex/agents/a.toml')).toContain('developer_instructions');
});

test('no report prints a secret from the settings of any host', () => {
  const { run } = projectWith({
    '.codex/config.toml': '[mcp_servers.x]\nenv = { KEY = "hunter2", B = oops }\n',
    'opencode.json': '{"provider":{"a":{"options":{"apiKey":"hunter2"}}},"model":3}',
    '.gemini/agents/a.md': definition('a', 'mcpServers: { a: { env: { KEY: hunter2 } } }'),
  });
  const { stdout } = run('check');
  expect(stdout).toContain('3 errors');
  expect(stdout).not.toContain('hunter2');
});
