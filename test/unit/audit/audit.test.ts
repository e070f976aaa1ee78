import { expect, test } from 'vitest';
import { runsOfFile } from '@/lib/assist/audits';
import { Sample } from '@/lib/check/examples/sample';
import { HOSTS } from '@/lib/hosts/registry';
import { auditWith, sessionWith } from '@/test/support/audits';
import { definition, numbered } from '@/test/support/definitions';

const [AGENT, SKILL, SETTINGS] = [
  '.claude/agents/scout.md',
  '.claude/skills/tidy/SKILL.md',
  '.claude/settings.json',
];
const hooks = (command, event = 'SessionStart') => ({
  [event]: [{ hooks: [{ type: 'command', command }] }],
});
const json = (value) => JSON.stringify(value, null, 2);
const own = ({ rows }) => rows.filter(({ isBuiltIn }) => !isBuiltIn);
const runsWith = async (...args) =>
  (await auditWith(...args)).runs.map(({ how, text }) => `${how}: ${text}`);

test.each(HOSTS)(
  'on $id, a sub-agent and a skill each get a row whose cells lead to a line',
  async (host) => {
    const sample = new Sample(host);
    const texts = Object.fromEntries(
      ['agent', 'skill'].map((kind) => [sample.path(kind), sample.text(kind)]),
    );
    const rows = own(await auditWith(texts, host.id));

    expect(rows.map(({ path }) => path).sort()).toEqual(Object.keys(texts).sort());
    for (const { cells, path, status } of rows) {
      expect([status, cells.read.level]).toEqual(['active', 'yes']);
      for (const { spot } of Object.values(cells)) expect(spot.path).toBe(path);
    }
  },
);

test('a cell leads to the tool list, or to the setting that decides it', async () => {
  const [{ cells }] = own(
    await auditWith({
      [AGENT]: definition('scout', 'tools: Read, Write, WebFetch'),
      [SETTINGS]: json({ permissions: { allow: ['Edit', 'Write'], deny: ['WebFetch'] } }),
    }),
  );
  expect(cells.shell).toMatchObject({ level: 'no', spot: { path: AGENT, line: 4 } });
  expect(cells.write).toMatchObject({ level: 'yes', spot: { path: SETTINGS } });
  expect(cells.network).toMatchObject({ level: 'no', spot: { path: SETTINGS, line: 8 } });
});

test('a sub-agent reaches what those that it can start can do, riskiest first', async () => {
  const rows = own(
    await auditWith({
      '.claude/agents/a.md': definition('reader', 'tools: Read'),
      '.claude/agents/b.md': definition('lead', 'tools: Read, Agent'),
      '.claude/agents/c.md': definition('fixer', 'tools: Edit\npermissionMode: acceptEdits'),
    }),
  );
  expect(rows.map(({ name, cells: { write } }) => [name, write.level, write.via])).toEqual([
    ['lead', 'yes', 'fixer'],
    ['fixer', 'yes', null],
    ['reader', 'no', null],
  ]);
});

test('nothing is reached where the host allows no further level', async () => {
  const options = { env: { CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: '1' } };
  const [lead] = own(
    await auditWith({ [AGENT]: definition('lead', 'tools: Read, Agent') }, 'claude-code', options),
  );
  expect(lead.cells.write.level).toBe('no');
});

test('a forked skill has the powers of its sub-agent', async () => {
  const rows = own(
    await auditWith({
      [AGENT]: definition('scout', 'tools: Read'),
      [SKILL]: definition('tidy', 'context: fork\nagent: scout'),
    }),
  );
  expect(rows.find(({ kind }) => kind === 'skill').cells.write.level).toBe('no');
});

test('a file that was not read has unknown powers, and one that is skipped has none', async () => {
  const rows = own(
    await auditWith({
      [AGENT]: definition('scout', '', 'x'.repeat(1_000_001)),
      '.claude/agents/bare.md': 'No header.',
    }),
  );
  expect(rows.map(({ cells }) => cells.shell.level)).toEqual(['unknown', 'no']);
});

test('where the published source grants more, the row says so', async () => {
  const role = definition('scout', 'base: plan\ntools: [write_file]');
  const [row] = own(await auditWith({ '.neox/agents/scout.md': role }, 'neox'));
  expect([row.cells.write.level, row.otherReading.powers.write]).toEqual(['no', 'yes']);
});

test.each([
  [
    'claude-code',
    { [SETTINGS]: json({ hooks: hooks('a'), apiKeyHelper: 'b' }) },
    ['hook: a', 'hook: b'],
  ],
  ['claude-code', { [SETTINGS]: json({ hooks: hooks('a'), disableAllHooks: true }) }, []],
  ['claude-code', { [SETTINGS]: json({ hooks: hooks('a', 'sessionstart') }) }, []],
  ['claude-code', { [SETTINGS]: `// Ours\n${json({ hooks: hooks('a') })}` }, []],
  [
    'claude-code',
    {
      '.mcp.json': json({
        mcpServers: { on: { command: 'a', args: ['b c'] }, off: { command: 'd' } },
      }),
      [SETTINGS]: json({ disabledMcpjsonServers: ['off'] }),
    },
    ['server: a "b c"'],
  ],
  [
    'claude-code',
    {
      [SETTINGS]: json({ hooks: hooks('"$CLAUDE_PROJECT_DIR"/tools/a.sh') }),
      'tools/a.sh': 'echo',
    },
    ['hook: "$CLAUDE_PROJECT_DIR"/tools/a.sh', 'script: echo'],
  ],
  [
    'claude-code',
    { [SETTINGS]: json({ hooks: hooks('sh ~/keys.sh') }), '~/keys.sh': 'KEY=1' },
    ['hook: sh ~/keys.sh'],
  ],
  [
    'claude-code',
    {
      '.claude-plugin/plugin.json': '{ "name": "depot" }',
      'agents/scout.md': definition('scout', `hooks: ${JSON.stringify(hooks('ignored'))}`),
      '.lsp.json': json({ go: { command: 'gopls' } }),
      'bin/depot': '#!/bin/sh',
      'monitors/monitors.json': json([{ name: 'log', command: 'tail -f log' }]),
    },
    ['server: gopls', 'script: #!/bin/sh', 'hook: tail -f log'],
  ],
  [
    'codex',
    {
      '.codex/config.toml': '[mcp_servers.a]\ncommand = "a"\n',
      '.codex/hooks.json': json({ hooks: hooks('b') }),
    },
    ['server: a', 'hook: b'],
  ],
  [
    'gemini-cli',
    {
      '.gemini/settings.json': json({
        hooks: hooks('a'),
        mcpServers: { b: { httpUrl: 'https://b.example' } },
      }),
    },
    ['hook: a', 'server: https://b.example'],
  ],
  [
    'gemini-cli',
    { '.gemini/skills/tidy/SKILL.md': definition('tidy', 'allowed-tools: Bash', '!`id`') },
    [],
  ],
  [
    'opencode',
    { '.opencode/commands/a.md': 'Say !`id`', '.opencode/plugins/b.js': 'b()' },
    ['inline-command: id', 'script: b()'],
  ],
  [
    'opencode',
    { '.opencode/agents/a.md': '---js\n{ a: b() }\n---\nGo.' },
    ['inline-command: { a: b() }'],
  ],
  [
    'copilot-cli',
    { '.github/hooks/a.json': json({ hooks: { sessionStart: [{ bash: 'a' }] } }) },
    ['hook: a'],
  ],
  ['nexrall', { '.nexrall/plugins/depot/hooks.json': json({ hooks: hooks('a') }) }, ['hook: a']],
  [
    'nexrall',
    {
      'plugin.json': '{}',
      'agents/a.md': definition('a'),
      'mcp.json': json({ mcpServers: { a: { command: 'a' } } }),
    },
    ['server: a'],
  ],
])('on %s, %j runs %j', async (host, texts, expected) => {
  expect(await runsWith(texts, host)).toEqual(expected);
});

test('no value under env or headers is in an audit', async () => {
  const servers = {
    a: { command: 'a', env: { KEY: 'hunter2' } },
    b: { type: 'http', url: 'https://b.example', headers: { Key: 'hunter2' } },
  };
  const audit = await auditWith({ '.mcp.json': json({ mcpServers: servers }) });
  expect(audit.runs).toHaveLength(2);
  expect(JSON.stringify(audit)).not.toContain('hunter2');
});

test.each(['\n', '\r\n'])(
  "the editor is told of one file's runs, with lines that end in %j",
  (ending) => {
    const skill = `\uFEFF${definition('tidy', '', 'First\n!`git status`')}`.replaceAll(
      '\n',
      ending,
    );
    const session = sessionWith({
      [SKILL]: skill,
      [AGENT]: definition('scout', 'tools: Read\nskills: [tidy]'),
    });
    expect(runsOfFile(session, SKILL)).toMatchObject([{ text: 'git status', line: 7 }]);
    expect(runsOfFile(session, AGENT)).toMatchObject([
      { path: SKILL, when: expect.stringContaining('preloads') },
    ]);
  },
);

test("the costs add up, and name who falls past the host's budget", async () => {
  const skills = numbered(40, (n) => [
    `.claude/skills/s${n}/SKILL.md`,
    `---\ndescription: ${'Does a job. '.repeat(80)}\n---\n${'x'.repeat(400)}`,
  ]);
  const audit = await auditWith(skills);
  const [budget] = audit.budgets;
  const past = own(audit).filter(({ cost }) => cost.pastBudget === 'description');

  expect(past.length).toBeGreaterThan(5);
  expect(past.map(({ cost }) => cost.upFront)).toEqual(past.map(() => 2));
  expect(budget).toMatchObject({ onDemand: 4000, overflow: expect.stringContaining('30,000') });
  expect(own(audit).reduce((sum, { cost }) => sum + cost.upFront, 0)).toBeLessThan(budget.upFront);
});

test('a host whose settings are not read says that its hooks are unknown', async () => {
  const { caveats } = await auditWith({ '.vixl/agents/scout.md': definition('scout') }, 'vixl');
  expect(caveats.join()).toContain('hooks and servers set there are unknown');
});
