import { mkdirSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { projectWith } from '@/test/support/cli';
import { definition } from '@/test/support/definitions';

const SETTINGS = '.claude/settings.json';
const AGENT = { '.claude/agents/a.md': definition('a', 'tools: Read, Bash') };
const json = (value) => JSON.stringify(value, null, 2);
const denying = (...deny) => json({ permissions: { deny } });
const serious = ({ findings }) =>
  findings.filter(({ severity }) => severity !== 'note').map(({ path, rule }) => `${path} ${rule}`);
const activeIn = ({ definitions }) =>
  definitions
    .filter(({ status, path }) => status === 'active' && !path.startsWith('builtin:'))
    .map(({ name }) => name);

test('settings are read with no flag, and checked when they are all that there is', () => {
  expect(
    projectWith({ ...AGENT, [SETTINGS]: denying('Agent(a)') }).json('spawn', '--agent', 'a'),
  ).toMatchObject({
    ok: false,
    origin: { path: SETTINGS },
  });
  const { json: ask, run } = projectWith({
    [SETTINGS]: denying('Write(dist/**)'),
    '.mcp.json': '{,}',
  });
  expect(serious(ask('check'))).toEqual([
    `${SETTINGS} idle-permission-rule`,
    '.mcp.json malformed-server',
  ]);
  expect(serious(ask('check', SETTINGS))).toEqual([`${SETTINGS} idle-permission-rule`]);
  expect(serious(ask('check', '.mcp.json'))).toEqual(['.mcp.json malformed-server']);
  expect(run('check').stdout).toContain('2 settings files for Claude Code');
});

test('personal settings hide no fault from check, unless it is given the home folder', () => {
  const { json: ask, at } = projectWith({
    '.claude/commands/count.md': '---\ndescription: Counts.\n---\n!`npm test | tail -1`\n',
    '~/.claude/settings.json': json({
      permissions: { allow: ['Bash(npm *)'], deny: ['Agent(Plan)'] },
    }),
  });
  expect(serious(ask('check'))).toEqual(['.claude/commands/count.md unapproved-command']);
  expect(serious(ask('check', '--home', at('~/')))).toEqual([]);
  expect(ask('spawn', '--agent', 'Plan').ok).toBe(false);
});

test('a fix for settings is offered, and applied only with --unsafe', () => {
  const broken = '{\r\n  // ours\r\n  "permissions": { "deny": ["Write(a)",], },\r\n}\r\n';
  const { run, read } = projectWith({ [SETTINGS]: broken });
  run('check', '--fix');
  expect(read(SETTINGS)).toBe(broken);
  expect(run('check', '--fix', '--unsafe').status).toBe(0);
  expect(JSON.parse(read(SETTINGS))).toEqual({ permissions: { deny: ['Edit(a)'] } });
});

test('settings behind a link count, and are reported at the line of their real file', () => {
  const { json: ask, at } = projectWith({
    ...AGENT,
    'team/rules.json': denying('Agent(a)', 'Bsah'),
  });
  symlinkSync('../team/rules.json', at(SETTINGS));
  expect(ask('spawn', '--agent', 'a').ok).toBe(false);
  expect(ask('check', '--quiet').findings).toMatchObject([
    { rule: 'idle-permission-rule', line: 5 },
  ]);
});

test('a link in the place of settings does not get another sort of file printed', () => {
  const { run, at } = projectWith({ ...AGENT, '~/.netrc': 'password hunter2' });
  symlinkSync(at('~/.netrc'), at(SETTINGS));
  const { stdout } = run('check');
  expect(stdout).toContain('could not read');
  expect(stdout).not.toContain('hunter2');
});

describe('no output holds the value of a variable or a header', () => {
  const SECRET = 'hunter2';
  const rules = '"permissions":{"deny":["Write(a)","Bash(rm *)"]}';
  const steps = [
    { tool: 'Read', args: { file_path: SETTINGS } },
    { tool: 'Bash', args: { command: 'cat .mcp.json; grep -r hunt .claude/settings.json' } },
    { tool: 'Bash', args: { command: 'rm x' } },
    { tool: 'Bash', args: { command: `echo >> ${SETTINGS}` } },
  ];

  test.each([
    `{"env":{"KEY":"${SECRET}"},${rules}}`,
    `{"env":{"KEY":"${SECRET}",},${rules}}`,
    `{"env":{"KEY":"${SECRET}" ${rules}}`,
    `{"env":{"KEY":${SECRET}}}`,
    `{'env':{'KEY':'${SECRET}'}}`,
    `{"env":"${SECRET}"}`,
    `{"hooks":{"PreToolUse":[{"hooks":[{"type":"http","headers":{"A":"${SECRET}"}}]}]}}`,
  ])('%s', (settings) => {
    const { run } = projectWith({
      ...AGENT,
      '.claude/agents/b.md': definition('b', `mcpServers: {s: {env: {KEY: ${SECRET}}}}`),
      [SETTINGS]: settings,
      '.mcp.json': `{"mcpServers":{"s":{"url":"https://a.example","headers":{"A":"Bearer ${SECRET}"}}}}`,
      's.json': json({ runs: [{ request: { agent: 'a' }, steps }] }),
    });
    const calls = [
      ['check'],
      ['check', '--format', 'sarif'],
      ['check', '--diff', '--unsafe', '--format', 'json'],
      ['resolve', '--format', 'json'],
      ['spawn', '--agent', 'a', '--format', 'json'],
      ['run', '--scenario', 's.json', '--format', 'json'],
    ];
    for (const call of calls) {
      const { stdout, stderr } = run(...call);
      expect(stdout).not.toBe('');
      expect(stdout + stderr).not.toContain(SECRET);
    }
  });
});

describe('plugins', () => {
  const marketplace = (...plugins) => json({ name: 'yard', owner: { name: 'Us' }, plugins });

  test('an installed one is found in the home folder, unless it is for another project', () => {
    const root = '~/.claude/plugins/cache/yard/kit/1.0.0';
    const installedFor = (record) =>
      projectWith({
        [SETTINGS]: json({ enabledPlugins: { 'kit@yard': true } }),
        '~/.claude/plugins/known_marketplaces.json': json({ yard: {} }),
        '~/.claude/plugins/installed_plugins.json': json({
          plugins: { 'kit@yard': [{ installPath: root.replace('~', '/home/me'), ...record }] },
        }),
        [`${root}/.claude-plugin/plugin.json`]: json({ name: 'tools', skills: './more' }),
        [`${root}/agents/a.md`]: definition('a'),
        [`${root}/more/s/SKILL.md`]: definition('s'),
      });
    expect(activeIn(installedFor({}).json('resolve'))).toEqual(['tools:a', 'tools:s']);
    const other = installedFor({ projectPath: '/elsewhere' });
    expect(activeIn(other.json('resolve'))).toEqual([]);
    expect(other.json('check').findings).toMatchObject([
      { rule: 'plugin-not-read', severity: 'note' },
    ]);
  });

  test("a marketplace's plugins are judged with no flag, by what their entries list", () => {
    const { json: ask, at } = projectWith({
      '.claude-plugin/marketplace.json': marketplace(
        { name: 'kit', source: './plugins/one', skills: ['./extra/s'] },
        { name: 'lsp', source: './plugins/lsp' },
        { name: 'gone', source: './plugins/gone' },
      ),
      'plugins/one/agents/a.md': definition('a'),
      'plugins/one/extra/s/SKILL.md': definition('s', 'context: fork\nagent: kit:a'),
      'plugins/one/hooks/hooks.json': json({ hooks: { Stop: [{ command: 'true' }] } }),
    });
    mkdirSync(at('plugins/lsp'));
    const missing = '.claude-plugin/marketplace.json missing-plugin-path';
    expect(serious(ask('check'))).toEqual([missing, 'plugins/one/hooks/hooks.json malformed-hook']);
    expect(serious(ask('check', '.claude-plugin/marketplace.json'))).toEqual([missing]);
    expect(activeIn(ask('resolve'))).toEqual(['kit:a', 'kit:s']);
  });

  test('a refused manifest is one finding, however many files it loses', () => {
    const { json: ask } = projectWith({
      '.claude-plugin/plugin.json': json({ name: 'kit', agents: './agents' }),
      'agents/a.md': definition('a'),
      'skills/s/SKILL.md': definition('s'),
    });
    expect(serious(ask('check'))).toEqual(['.claude-plugin/plugin.json invalid-manifest']);
    expect(activeIn(ask('resolve'))).toEqual([]);
  });

  test('a SKILL.md at its root is its one skill', () => {
    const { json: ask } = projectWith({
      '.claude-plugin/plugin.json': json({ name: 'kit' }),
      'SKILL.md': definition('s'),
    });
    expect(activeIn(ask('resolve'))).toEqual(['kit:s']);
    expect(serious(ask('check'))).toEqual([]);
  });
});

test("a skill's links are looked up on disk, and a link that became text is found with no flag", () => {
  const { json: ask } = projectWith({
    '.claude/skills/s/SKILL.md': `${definition('s')}[a](docs/a.md) [b](docs/b.md)\n`,
    '.claude/skills/s/docs/a.md': '',
    '.nexrall/skills': '../.claude/skills',
  });
  const report = ask('check');
  expect(serious(report)).toEqual([
    '.claude/skills/s/SKILL.md broken-link',
    '.nexrall/skills link-as-text',
  ]);
  expect(report.findings[0].message).toMatch(/no `docs\/b.md`, so the model cannot read it.$/);
});
