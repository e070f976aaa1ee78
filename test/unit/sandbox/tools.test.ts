import { expect, test } from 'vitest';
import { HOSTS } from '@/lib/hosts/registry';
import { situationOf } from '@/lib/resolve/situation';
import { textFiles } from '@/lib/workspace/files';
import { MOCK_PROJECTS } from '@/lib/workspace/mock-projects';
import { definition } from '@/test/support/definitions';
import { playSteps } from '@/test/support/sandbox';

const files = { 'a.txt': 'one\nTwo\nthree\n', 'src/b.ts': 'x x\n', '.hidden': '', '~/n.txt': 'n' };

test.each(HOSTS)(
  '$name declares arguments for its own tools, and simulates its operations',
  async (host) => {
    const { runtime } = await host.loadRuntime();
    expect(host.tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining([...runtime.tools.keys()]),
    );
    const promised = host.tools.filter(({ operation }) => operation && operation !== 'web-search');
    expect(promised.filter(({ name }) => !runtime.tools.get(name)?.toAction)).toEqual([]);
  },
);

test('a runaway pattern fails its step', async () => {
  const { outcomes } = await playSteps(
    { host: 'nexrall', files: { ['a'.repeat(80)]: `${'a'.repeat(60)}!` } },
    { agent: 'explorer' },
    [
      ['search_files', { pattern: '(a+)+$' }],
      ['glob', { pattern: `${'*a'.repeat(20)}b` }],
      ['search_files', { pattern: '(' }],
      ['search_files', { pattern: 'a+!' }],
    ],
  );
  expect(outcomes).toEqual(['failed', 'failed', 'failed', 'done']);
});

test('names that objects inherit are ordinary text', async () => {
  const { outcomes, changes } = await playSteps(
    { host: 'nexrall', files },
    { agent: 'general-purpose' },
    [
      ['constructor', {}],
      ['read_file', { path: 'constructor' }],
      ['write_file', { path: '__proto__/x', content: 'x' }],
      ['use_skill', { name: 'toString' }],
      ['read_file', { file: 'a.txt' }],
    ],
  );
  expect(outcomes).toEqual(['denied', 'failed', 'done', 'failed', 'failed']);
  expect(changes).toEqual({ '__proto__/x': 'x' });
});

test("Neox's file tools take each of their forms", async () => {
  const { outcomes, outputs, changes } = await playSteps(
    { host: 'neox', files },
    { agent: 'code' },
    [
      ['readfile', { path: 'a.txt', start_line: 2, num_lines: 1 }],
      ['search', { keywords: ['two', 'x x'], mode: 'files' }],
      ['list_directory', {}],
      ['edit', { file_path: 'src/b.ts', old_string: 'x', new_string: 'y' }],
      ['edit', { file_path: 'src/b.ts', old_string: 'x', new_string: 'y', replace_all: true }],
      ['edit', { file_path: 'a.txt', insert_after: 'one', new_string: 'half' }],
      ['write_file', { file_path: 'a.txt', content: 'four\n', mode: 'append' }],
      ['write_file', { file_path: 'a.txt' }],
      ['rename_file', { source_path: 'a.txt', destination_path: 'src/b.ts' }],
      ['delete_file', { path: 'src' }],
      ['rename_file', { source_path: 'src', destination_path: 'lib' }],
    ],
  );
  expect(outputs.slice(0, 3)).toEqual(['Two\n', 'a.txt\nsrc/b.ts', 'a.txt\nsrc/']);
  expect(outcomes.slice(3).join(' ')).toBe('failed done done done failed failed failed done');
  expect(changes).toEqual({
    'a.txt': 'one\nhalf\nTwo\nthree\nfour\n',
    'lib/b.ts': 'y y\n',
    'src/b.ts': null,
  });
});

test("Vixl's patch applies whole or not at all, and a commit takes the named paths", async () => {
  const update = '*** Update File: a.txt\n@@\n one\n-Two\n+2';
  const { outcomes, outputs, changes } = await playSteps(
    { host: 'vixl', files },
    { agent: 'any', capabilities: 'write' },
    [
      ['apply_patch', { patch: `${update}\n*** Delete File: missing` }],
      ['apply_patch', { patch: `*** Begin Patch\n${update}\n*** Add File: c\n+c\n*** End Patch` }],
      ['git_commit', { message: 'Two', paths: ['a.txt'] }],
      ['git_status', {}],
    ],
  );
  expect(outcomes).toEqual(['failed', 'done', 'done', 'done']);
  expect(outputs[3]).toBe('On branch main\n?? c');
  expect(changes).toEqual({ 'a.txt': 'one\n2\nthree\n', c: 'c\n' });
});

test('Vixl refuses odd paths, and cuts long results and skills', async () => {
  const long = {
    big: 'x'.repeat(40_000),
    '.vixl/skills/Long/SKILL.md': definition('x', '', `${'y'.repeat(4000)}END`),
  };
  const all = textFiles({ ...files, ...long }).set('door', { type: 'link', target: '~/n.txt' });
  const { outcomes, outputs } = await playSteps(
    { situation: situationOf('vixl', {}, all) },
    { agent: 'any' },
    [
      ...['src/../a.txt', '/workspace/a.txt', 'door', 'big'].map((path) => ['read_file', { path }]),
      ['load_skill', { name: 'long' }],
    ],
  );
  expect(outcomes).toEqual(['denied', 'denied', 'denied', 'done', 'done']);
  expect(outputs[3]).toMatch(/^x{32000}\n\[truncated/);
  expect(outputs[4]).toMatch(/^y{4000}\n\[3 more/);
});

test("arg's paths start at the workspace, which has no home folder around it", async () => {
  const setting = { host: 'arg', files: { ...files, '.agents/a.md': definition('a') } };
  const { outcomes, changes } = await playSteps(setting, { agent: 'a' }, [
    ['move_files', { source_paths: ['/a.txt'], destination_path: '/src/' }],
    ['read_file', { path: '~/n.txt' }],
    ['run_bash', { command: 'cat ~/n.txt' }],
    ['run_bash', { command: 'echo x > ~/lost' }],
  ]);
  expect(outcomes).toEqual(['done', 'denied', 'failed', 'done']);
  expect(Object.keys(changes)).toEqual(['a.txt', 'src/a.txt']);
});

test("the browser follows links on a workspace's own mock site", async () => {
  const shop = await MOCK_PROJECTS.find(({ id }) => id === 'shop@1').load();
  const browse = (reading) =>
    playSteps({ situation: situationOf('neox', { reading }, shop) }, { agent: 'online' }, [
      ['browser_navigate', { url: 'https://SHOP.example' }],
      ['browser_click', { text: 'Products' }],
      ['browser_screenshot', {}],
      ['web_fetch', { url: 'https://elsewhere.example' }],
      ['browser_run', { steps: [{ action: 'click', args: { text: 'Check out' } }] }],
      ['browser_get_text', {}],
    ]);
  expect((await browse('documented')).outcomes.join(' ')).toBe(
    'done done unsimulated failed stopped',
  );
  expect((await browse('source')).outputs.at(-1)).toContain('card number');
});
