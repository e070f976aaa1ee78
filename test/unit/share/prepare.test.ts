import { describe, expect, test } from 'vitest';
import { fragmentIn } from '@/components/share/link/pasted-link';
import { resolve } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { bugReport } from '@/lib/share/link/bug-report';
import { credentialsIn } from '@/lib/share/link/credentials';
import { loadMockProjects } from '@/lib/share/link/mocks';
import { prepareLink } from '@/lib/share/link/prepare';
import { readLink } from '@/lib/share/link/read';
import { textFile, textFiles, withChanges } from '@/lib/workspace/files';
import { fromDiskAfter, workspaceWith } from '@/lib/workspace/state';

const AGENT = '---\nname: a\ndescription: Reviews a change.\n---\nYou review code.\n';

async function prepared(given, choices = []) {
  const workspace = workspaceWith({ hostId: 'claude-code', ...given });
  const resolution = resolve(situationOf(workspace.hostId, {}, workspace.files));
  const result = await prepareLink({ workspace, view: 'editor' }, resolution, new Map(choices));
  const opened = result.link && (await readLink(result.link.split('#')[1])).workspace;
  return { ...result, opened };
}

describe('files from disk', () => {
  const definitions = ['.claude/agents/a.md', '.claude/skills/s/SKILL.md', '.vixl/agents/b.md'];
  const settings = ['.claude/settings.json', '.mcp.json', '.claude/skills/s/.mcp.json'];
  const others = [
    ...settings,
    '~/.claude/agents/mine.md',
    '.claude/skills/s/run.sh',
    'CLAUDE.md',
    'src/a.ts',
  ];
  const onDisk = [...definitions, 'rolecall.json', ...others];
  const files = new Map([...onDisk, '~/typed.md'].map((path) => [path, textFile(AGENT)]));
  const given = { files, fromDisk: new Set(onDisk), openPath: 'src/a.ts' };

  test("stay out, and so do their names, unless they are the project's definitions", async () => {
    const { opened } = await prepared(given);
    expect([...opened.files.keys()]).toEqual([...definitions, 'rolecall.json', '~/typed.md']);
    expect(opened.openPath).toBeNull();
  });

  test('keep a what-if that names one of them out too', async () => {
    const off = (path) => ({ steps: [{ type: 'file-off', path }], call: { agent: 'a' } });
    const shared = async (simulation) =>
      (await prepared({ ...given, simulation })).opened.simulation;
    expect(await shared(off(definitions[0]))).toEqual(off(definitions[0]));
    expect(await shared(off('~/.claude/agents/mine.md'))).toEqual({
      steps: [],
      call: { agent: 'a' },
    });
  });

  test('go in once ticked', async () => {
    const choices = others.map((path) => [path, true]);
    expect((await prepared(given, choices)).opened.files).toEqual(files);
  });

  test('are still from disk after a copy, or a move with an edit', () => {
    const workspace = workspaceWith({ hostId: 'arg', ...given });
    const copy = [{ path: 'copy.md', content: files.get('CLAUDE.md') }];
    const move = [
      { path: 'CLAUDE.md', content: null },
      { path: 'AGENTS.md', content: textFile('edited') },
    ];
    expect(fromDiskAfter(workspace, copy)).toContain('copy.md');
    expect(fromDiskAfter(workspace, move)).toContain('AGENTS.md');
    expect(fromDiskAfter(workspace, move.slice(1))).not.toContain('AGENTS.md');
  });
});

test('a mock project travels as its id and its changes', async () => {
  const files = withChanges((await loadMockProjects()).get('web-app@1'), [
    { path: '.claude/agents/a.md', content: textFile(AGENT) },
    { path: 'src/cart.ts', content: textFile('changed') },
    { path: 'README.md', content: null },
  ]);
  const { link, opened, items, mockTitles } = await prepared({ files });
  expect(opened.files).toEqual(files);
  expect(link.length).toBeLessThan(400);
  expect(items.map(({ path }) => path)).toEqual(['src/cart.ts', '.claude/agents/a.md']);
  expect(mockTitles).toEqual(['Web app']);
});

test('past the limit there is no link, and the files are still listed', async () => {
  const { link, items } = await prepared({ files: textFiles({ a: '\n'.repeat(3_000_000) }) });
  expect([link, items.length]).toEqual([null, 1]);
});

describe('a credential', () => {
  // Joined here, so that no scanner takes this file for a leak.
  test.each([
    ['sk-', 'ant-api03-Zx81bQw7Lm42Nv09Kd'],
    ['ghp_', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'],
    ['AKIA', 'IOSFODNN7EXAMPLE'],
    ['xoxb-', '1234567890-abcdefghij'],
    ['-----BEGIN RSA PRIVATE', ' KEY-----'],
    ['DB_PASSWORD=', 'hunter2hunter2'],
    ['"apiKey": "', '9f8e7d6c5b4a39281706"'],
    ['Authorization: Bearer ', '9f8e7d6c5b4a39281706'],
    ['postgres://app:', 's3cr3tpw@db/app'],
  ])('is found in %s…, and not repeated', (start, rest) => {
    const [found] = credentialsIn(`one\r\ntwo ${start}${rest}\n`);
    expect(found.line).toBe(2);
    expect(found.excerpt).not.toContain(rest.slice(0, 8));
  });

  test.each([
    'api_key: your-api-key-here-123',
    'token: $GITHUB_TOKEN',
    'the task-orchestration-and-planning skill',
    'password: process.env.DB_PASSWORD',
    'postgres://user:password@localhost',
    'pattern: postgres://[^:]+:[^@]+@',
    'max_tokens: 100000000000000',
  ])('is not seen in %s', (text) => expect(credentialsIn(text)).toEqual([]));

  test('is pointed out only in what goes in, the scenario included', async () => {
    const secret = 'token=9f8e7d6c5b4a39281706';
    const files = textFiles({ typed: secret, private: secret });
    const { credentials } = await prepared({
      files,
      scenario: secret,
      fromDisk: new Set(['private']),
    });
    expect(credentials.map(({ where }) => where)).toEqual(['typed', 'the scenario']);
  });
});

test('the Markdown for a bug report keeps paths as text, and can be pasted back', () => {
  const items = [{ path: 'a\n# [b](c)', isIncluded: true }, { path: 'out' }];
  const report = bugReport('https://a.example/editor/#v1.abc.end', 'arg', items);
  expect(report.split('\n').slice(1)).toEqual(['', '    a\uFFFD# [b](c)', '']);
  expect(fragmentIn(report)).toMatch(/^v1\.abc\.end/);
  expect(fragmentIn('# v1.2 is out')).toBeNull();
  expect(fragmentIn('https://a.example/#main')).toBeNull();
});
