import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupChanges } from '@/lib/audit/change-groups';
import { isBuiltIn } from '@/lib/model/location';
import { changesWith } from '@/test/support/audits';
import { definition, numbered } from '@/test/support/definitions';

const [AGENT, SKILL, SETTINGS] = [
  '.claude/agents/scout.md',
  '.claude/skills/tidy/SKILL.md',
  '.claude/settings.json',
];
const agent = (lines) => ({ [AGENT]: definition('scout', lines) });
const skill = (lines, body) => ({ [SKILL]: definition('tidy', lines, body) });
const rules = (permissions) => ({
  ...agent('tools: Read, Bash'),
  [SETTINGS]: JSON.stringify({ permissions }),
});
const server = (entry) => ({ '.mcp.json': JSON.stringify({ mcpServers: { stock: entry } }) });
const script = (text) => ({ ...skill(), '.claude/skills/tidy/run.py': text });

const hook = (matcher, more) => ({
  [SETTINGS]: JSON.stringify({
    hooks: {
      PreToolUse: [
        { matcher, hooks: [{ type: 'command', command: '.claude/hooks/a.py', ...more }] },
      ],
    },
  }),
});
const plugin = (root, more = {}) => ({
  [`${root}/.claude-plugin/plugin.json`]: '{ "name": "depot" }',
  [`${root}/agents/scout.md`]: definition('scout', 'tools: Read'),
  ...more,
});
const marketplace = (...plugins) => ({
  '.claude-plugin/marketplace.json': JSON.stringify({
    name: 'shop',
    owner: { name: 'Shop' },
    plugins,
  }),
});

/** The gains from one whole set of files to another, without those of the built-ins. */
async function gainsBetween(before, after, host) {
  const absent = Object.fromEntries(Object.keys(after).map((path) => [path, null]));
  const { gains } = await changesWith(after, { ...absent, ...before }, host);
  return gains.filter((gain) => !isBuiltIn(gain)).map(({ what }) => what);
}

test.each([
  [
    agent('tools: Write'),
    agent('tools: Write\npermissionMode: acceptEdits'),
    'can write without asking',
  ],
  [
    agent('tools: WebSearch'),
    agent('tools: WebSearch, WebFetch'),
    'can use `WebFetch` if you approve',
  ],
  [
    agent('tools: Read, mcp__a__get'),
    agent('tools: Read, mcp__a__get, mcp__a__put'),
    'can use `mcp__a__put` if you approve',
  ],
  [
    agent('tools: Read, Agent'),
    agent('tools: Read, Agent, Write'),
    'can write with its own tools if you approve',
  ],
  [
    rules({ allow: ['Bash(git status)'] }),
    rules({ allow: ['Bash(git *)'] }),
    'can run `git *` without asking',
  ],
  [rules({ deny: ['Read(.env)'] }), rules({}), 'can read `.env`'],
  [
    rules({ deny: ['Bash(rm *)'] }),
    rules({ ask: ['Bash(rm *)'] }),
    'can run `rm *` if you approve',
  ],
  [rules({}), rules({ additionalDirectories: ['/srv'] }), 'can read `/srv/**` without asking'],
  [skill(), skill('allowed-tools: Bash(npm test)'), 'can run `npm test` without asking'],
  [{}, skill('allowed-tools: Bash'), 'can run commands without asking'],
  [skill('disable-model-invocation: true'), skill(), 'can be started by the model'],
  [skill(), skill('', '!`id`'), 'has a new inline command: `id`, when the skill is used'],
  [script('a()'), script('b()'), expect.stringContaining('has a changed script')],
  [
    server({ command: 'a' }),
    server({ command: 'a', env: { NODE_OPTIONS: '-r ./b' } }),
    expect.stringContaining('has a changed server'),
  ],
  [
    {},
    { [SETTINGS]: '{ "enabledPlugins": { "depot@far": true } }' },
    expect.stringContaining('effect is unknown'),
  ],
  [hook('Edit'), hook('Edit|Write'), expect.stringContaining('new hook')],
  [hook('Bash', { if: 'Bash(git *)' }), hook('Bash'), expect.stringContaining('new hook')],
  [
    { ...hook(), '.claude/hooks/a.py': 'import b' },
    { ...hook(), '.claude/hooks/a.py': 'import b', '.claude/hooks/b.py': 'b()' },
    expect.stringContaining('b.py'),
  ],
  [
    server({ command: 'a' }),
    { ...server({ command: 'a' }), [SETTINGS]: '{ "enableAllProjectMcpServers": true }' },
    expect.stringContaining('pre-approval'),
  ],
  [
    {},
    { [SETTINGS]: '{ "env": { "NODE_OPTIONS": "-r ./a" } }' },
    expect.stringContaining('NODE_OPTIONS'),
  ],
  [
    marketplace(),
    marketplace({ name: 'far', source: { source: 'github', repo: 'a/b' } }),
    expect.stringContaining('a/b'),
  ],
  [
    plugin('a'),
    plugin('a', { 'a/settings.json': '{ "agent": "scout" }' }),
    expect.stringContaining('takes it over'),
  ],
  [
    agent('tools: Bash'),
    {
      ...agent('tools: Bash'),
      'web/.claude/settings.json': '{ "permissions": { "allow": ["Bash"] } }',
    },
    'can run commands without asking',
  ],
])('from %j to %j is a gain, and the way back is none', async (before, after, what) => {
  expect(await gainsBetween(before, after)).toContainEqual(what);
  const back = await gainsBetween(after, before);
  // A changed script or server is as new in one direction as in the other.
  expect(back.filter((gain) => !gain.includes('changed'))).toEqual([]);
});

test.each([
  [
    'a moved file',
    agent('tools: Read'),
    { '.claude/agents/team/other.md': definition('scout', 'tools: Read') },
  ],
  ['a new name', agent('tools: Read'), { [AGENT]: definition('finder', 'tools: Read') }],
  ['another tool that writes', agent('tools: Write'), agent('tools: Edit')],
  [
    'search tools in place of the shell',
    agent('tools: Read, Bash'),
    agent('tools: Read, Grep, Glob'),
  ],
  [
    'a rule that another covers',
    rules({ allow: ['Bash(git *)'] }),
    rules({ allow: ['Bash(git log *)', 'Bash(git *)'] }),
  ],
  [
    'an approval that a denial beats',
    rules({ deny: ['Bash(rm *)'] }),
    rules({ deny: ['Bash(rm *)'], allow: ['Bash(rm -r *)'] }),
  ],
  ['a narrower approval', skill('allowed-tools: Bash'), skill('allowed-tools: Bash(npm test)')],
  ['a plain new skill', {}, skill()],
  ['an inline command that moves', skill('', '!`id`'), skill('', 'First.\n\n!`id`')],
  ['other line endings', script('a()\nb()\n'), script('a()\r\nb()\r\n')],
  [
    'a new name and a new file',
    agent('tools: Read'),
    { '.claude/agents/b.md': definition('b', 'tools: Read') },
  ],
  ['a moved plugin', plugin('a'), plugin('b')],
  [
    'a new package',
    agent('tools: Bash'),
    { ...agent('tools: Bash'), [`web/${SKILL}`]: definition('tidy') },
  ],
  ['reordered matchers', hook('Edit|Write'), hook('Write|Edit')],
  [
    'reordered variables',
    server({ command: 'a', env: { A: '1', B: '2' } }),
    server({ command: 'a', env: { B: '2', A: '1' } }),
  ],
])('%s is no gain', async (_, before, after) => {
  expect(await gainsBetween(before, after)).toEqual([]);
});

test('a new host in use gains what it reads more loosely', async () => {
  const limited = agent('disallowedTools: Write, Edit, NotebookEdit, Bash, PowerShell, Agent');
  const { gains } = await changesWith(
    { ...limited, 'rolecall.json': '{ "hosts": ["copilot-cli"] }' },
    { 'rolecall.json': null },
  );
  expect(gains).toContainEqual(
    expect.objectContaining({
      path: AGENT,
      hosts: ['copilot-cli'],
      what: 'can write without asking',
    }),
  );
});

test("OpenCode's rules are compared in their order", async () => {
  const withBash = (map) => ({
    '.opencode/agents/a.md': definition('a', `mode: subagent\npermission:\n  bash: ${map}`),
  });
  const [strict, loose] = ['{ "*": allow, "rm *": deny }', '{ "rm *": deny, "*": allow }'].map(
    withBash,
  );
  expect(await gainsBetween(strict, loose, 'opencode')).toEqual(['can run `rm *` without asking']);
});

test.each([
  ['codex', '.codex/config.toml', '', '[sandbox_workspace_write]\nnetwork_access = true'],
  ['codex', '.codex/config.toml', '', '[sandbox_workspace_write]\nwritable_roots = ["/etc"]'],
  [
    'codex',
    '.codex/rules/a.rules',
    'prefix_rule(pattern = ["git"], decision = "prompt")',
    'prefix_rule(pattern = ["git"])',
  ],
  [
    'gemini-cli',
    '.gemini/settings.json',
    '{}',
    '{ "tools": { "allowed": ["run_shell_command"] } }',
  ],
  ['gemini-cli', '.gemini/commands/a.toml', 'prompt = "Go"', 'prompt = "Go !{make {{args}}}"'],
  ['copilot-cli', '.github/mcp.json', '{}', '{ "mcpServers": { "a": { "command": "a" } } }'],
  [
    'opencode',
    'opencode.json',
    '{ "lsp": { "a": { "command": ["a"], "disabled": true } } }',
    '{ "lsp": { "a": { "command": ["a"] } } }',
  ],
])('on %s, %s gains from %j to %j', async (host, path, before, after) => {
  const changed = (from, to) => changesWith({ [path]: to }, { [path]: from }, host);
  expect((await changed(before, after)).gains).not.toEqual([]);
  expect((await changed(after, before)).gains).toEqual([]);
});

test('one setting is one entry, however many definitions it widens, and no skill repeats it', async () => {
  const agents = numbered(30, (n) => [
    `.claude/agents/a${n}.md`,
    definition(`a${n}`, 'tools: Bash'),
  ]);
  const after = {
    ...agents,
    ...skill(),
    [SETTINGS]: '{ "permissions": { "allow": ["Bash(make)"] } }',
  };
  const groups = groupChanges((await changesWith(after, { [SETTINGS]: null })).gains);
  expect(groups.map(({ paths }) => paths.length)).toEqual([30, 0]);
  expect(groups[0].changes).toMatchObject([
    { what: 'can run `make` without asking', spot: { path: SETTINGS } },
  ]);
});

const someRules = fc.subarray([
  'Bash',
  'Bash(git *)',
  'Bash(git push *)',
  'Read(.env)',
  'Edit(docs/**)',
  'WebFetch(domain:a.example)',
  'mcp__a__get',
]);
const somePermissions = fc.record({ allow: someRules, ask: someRules, deny: someRules });
const withRules = (permissions) => ({ ...agent(), [SETTINGS]: JSON.stringify({ permissions }) });

test('reordering rules changes nothing, and adding denials gains nothing', async () => {
  await fc.assert(
    fc.asyncProperty(somePermissions, someRules, async (permissions, more) => {
      const reversed = Object.fromEntries(
        Object.entries(permissions).map(([key, list]) => [key, list.toReversed()]),
      );
      const { gains, losses } = await changesWith(withRules(reversed), withRules(permissions));
      expect([gains, losses]).toEqual([[], []]);
      const stricter = { ...permissions, deny: [...permissions.deny, ...more] };
      // Without `Bash` the host hands out its search tools, which never ask.
      const gained = await gainsBetween(withRules(permissions), withRules(stricter));
      expect(gained.filter((what) => !what.startsWith('can search'))).toEqual([]);
    }),
    { numRuns: 25 },
  );
});
