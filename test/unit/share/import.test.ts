import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { starterFor } from '@/lib/assist/starter';
import { zipOfCase, zipOfFiles } from '@/lib/export/write-zip';
import { HOSTS } from '@/lib/hosts/registry';
import { importPicked } from '@/lib/import/import';
import { situationOf } from '@/lib/resolve/situation';
import { sessionOf } from '@/lib/session/session';
import { UsageError } from '@/lib/util/usage-error';
import { textFile, textFiles } from '@/lib/workspace/files';
import { LIMITS } from '@/lib/workspace/limits';
import { workspaceWith } from '@/lib/workspace/state';
import { definition } from '@/test/support/definitions';
import { anyFiles, anyText } from './arbitraries';

const picked = (contents, folder = '') =>
  Object.entries(contents).map(([path, data]) => ({
    path: folder + path,
    file: new File([data], path),
  }));
const zipped = (texts) =>
  zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])));

async function imported(files, settings = {}) {
  const taken = new Map();
  const all = {
    destination: 'new',
    withSources: false,
    hostId: 'nexrall',
    ...settings,
  };
  const report = await importPicked(files, all, (batch) => {
    for (const [path, content] of batch.files) taken.set(path, content);
  });
  const omitted = Object.fromEntries(report.omitted.map(({ kind, paths }) => [kind, paths]));
  return { ...report, ...report.settings, files: taken, paths: [...taken.keys()], omitted };
}

function activeIn({ hostId, options, files }) {
  const { definitions } = sessionOf(situationOf(hostId, options[hostId], files));
  return definitions.filter(({ filePath, status }) => filePath && status === 'active');
}

describe('a folder', () => {
  const project = {
    '.claude/agents/a.md': definition('a'),
    '.claude/settings.local.json': '{}',
    '.claude/skills/s/.env': 'KEY=1',
    '.claude/skills/s/SKILL.md': definition('s'),
    '.claude/skills/s/logo.png': new Uint8Array([137, 0, 255]),
    '.env.local': 'KEY=1',
    '.git/config': '',
    '.mcp.json': '{}',
    'CLAUDE.md': 'Be brief.',
    'node_modules/x/.claude/agents/b.md': definition('b'),
    'rolecall.json': '{}',
    'src/notes.md': definition('notes'),
    '.cursor/agents/a.md': definition('a'),
  };
  const relevant = [
    '.claude/agents/a.md',
    '.claude/settings.local.json',
    '.claude/skills/s/SKILL.md',
    '.claude/skills/s/logo.png',
    '.mcp.json',
    'CLAUDE.md',
    'rolecall.json',
  ];

  test('gives its definitions and what goes with them, and says why the rest stays out', async () => {
    expect(await imported(picked(project, 'shop/'))).toMatchObject({
      name: 'shop',
      hostId: 'claude-code',
      paths: relevant,
      omitted: {
        secret: ['.claude/skills/s/.env', '.env.local'],
        tooling: ['.git/', 'node_modules/'],
        source: ['src/notes.md'],
        'other-tool': ['.cursor/agents/a.md'],
      },
    });
  });

  test('gives its sources when asked, and still no secret', async () => {
    const { paths } = await imported(picked(project, 'shop/'), { withSources: true });
    expect(paths).toEqual([...relevant, '.cursor/agents/a.md', 'src/notes.md'].sort());
  });

  test.each(HOSTS)('of $name files is for that host', async (host) => {
    const result = await imported(picked(starterFor(host), 'shop/'), { hostId: 'vixl' });
    expect([result.hostId, activeIn(result).length]).toEqual([host.id, 2]);
  });

  test("that is a host's own keeps its name, in the project or at home", async () => {
    const files = picked({ 'agents/a.md': definition('a'), 'history.jsonl': '' }, '.neox/');
    expect((await imported(files)).paths).toEqual(['.neox/agents/a.md']);
    const home = await imported(files, { destination: 'home', withSources: true });
    expect(home.paths).toEqual(['~/.neox/agents/a.md']);
  });

  test('with a name that starts with a dot is still the project', async () => {
    const { paths } = await imported(
      picked({ '.neox/agents/a.md': definition('a') }, '.dotfiles/'),
    );
    expect(paths).toEqual(['.neox/agents/a.md']);
  });

  const collection = {
    'agents/a.md': definition('a'),
    'skills/s/SKILL.md': definition('s'),
    'skills/s/x.txt': '',
  };

  test.each([
    ['a collection', collection],
    ['a plugin', { '.claude-plugin/plugin.json': '{ "name": "kit" }', ...collection }],
    ['loose agents', { 'core/a.md': definition('a'), 'core/b.md': '# No header' }],
  ])('that is %s keeps every path, and is judged as if installed', async (_title, files) => {
    const result = await imported(picked(files, 'repo/'));
    expect(result.paths).toEqual(Object.keys(files).sort());
    expect(activeIn(result).length).toBeGreaterThan(0);
  });

  test("that is one skill keeps its name, which is the skill's", async () => {
    const result = await imported(picked({ 'SKILL.md': definition('s'), 'run.sh': '' }, 'ship/'));
    expect(result.paths).toEqual(['ship/SKILL.md', 'ship/run.sh']);
    expect(activeIn(result)).toMatchObject([{ identity: 'ship' }]);
  });

  test('has no collection taken that git ignores', async () => {
    const files = { ...collection, '.gitignore': 'dist/', 'dist/agents/a.md': definition('a') };
    expect((await imported(picked(files, 'repo/'))).paths).toEqual(Object.keys(collection));
  });

  test('of collections for the home folder is placed, and no file takes the place of another', async () => {
    const both = [...picked(collection, 'all/one/'), ...picked(collection, 'all/two/')];
    const { paths } = await imported(both, { destination: 'home', hostId: 'vixl' });
    expect(paths).toEqual([
      ...Object.keys(collection).map((path) => `~/.vixl/${path}`),
      ...Object.keys(collection).map((path) => `two/${path}`),
    ]);
  });

  test('of plugins has each one turned on', async () => {
    const plugin = (name) =>
      picked(
        { '.claude-plugin/plugin.json': JSON.stringify({ name }), 'agents/a.md': definition('a') },
        `all/${name}/`,
      );
    const result = await imported([...plugin('one'), ...plugin('two')]);
    expect(activeIn(result).map(({ name }) => name)).toEqual(['one:a', 'two:a']);
  });

  test('names a file that cannot be read, and gives the others', async () => {
    const files = [
      ...picked({ '.agents/a.md': definition('a') }, 'p/'),
      { path: 'p/.agents/b.md', file: null },
    ];
    const { paths, omitted } = await imported(files);
    expect([paths, omitted.unreadable]).toEqual([['.agents/a.md'], ['.agents/b.md']]);
  });
});

describe('loose files', () => {
  test('go to the host that they were written for', async () => {
    const { paths } = await imported(picked({ 'a.md': definition('a', 'tools: Read, Grep') }));
    expect(paths).toEqual(['.claude/agents/a.md']);
  });

  test('go to the current host when they join a workspace, however broken', async () => {
    const settings = { destination: 'home', hostId: 'vixl' };
    expect((await imported(picked({ 'a.md': '' }), settings)).paths).toEqual([
      '~/.vixl/agents/a.md',
    ]);
  });

  test("get a skill's folder from its name", async () => {
    const { paths } = await imported(picked({ 'SKILL.md': definition('ship'), 'run.sh': '' }));
    expect(paths).toEqual(['.nexrall/skills/ship/SKILL.md', '.nexrall/skills/ship/run.sh']);
  });
});

describe('a zip', () => {
  const importedZip = (data, settings) => imported(picked({ 'case.zip': data }), settings);

  test('of any case gives that case back', () =>
    fc.assert(
      fc.asyncProperty(anyFiles, fc.option(anyText), async (files, scenario) => {
        const options = { vixl: { homeChat: true } };
        const workspace = workspaceWith({ files, hostId: 'vixl', options, scenario });
        const result = await importedZip(await zipOfCase({ workspace, view: 'resolve' }));
        const { hostId, openPath } = workspace;
        expect(result.files).toEqual(files);
        expect(result).toMatchObject({ hostId, openPath, options, scenario, view: 'resolve' });
      }),
    ));

  test('is exported with the bytes that were imported', async () => {
    const original = {
      '.skills/s/SKILL.md': strToU8(`\uFEFF${definition('s').replaceAll('\n', '\r\n')}`),
      '.skills/s/latin1.txt': new Uint8Array([99, 97, 102, 233]),
      'rolecall-home/.skills/t/SKILL.md': strToU8(definition('t')),
    };
    const { files } = await importedZip(zipSync(original));
    expect(files.has('~/.skills/t/SKILL.md')).toBe(true);
    const exported = await (await zipOfFiles(files)).arrayBuffer();
    expect(unzipSync(new Uint8Array(exported))).toEqual(original);
  });

  test('gives a linked skill together with its link', async () => {
    const files = textFiles({ 'shared/s/SKILL.md': definition('s') });
    files.set('.claude/skills/s', { type: 'link', target: '../../shared/s' });
    const result = await importedZip(await zipOfFiles(new Map([...files, ['a.ts', textFile('')]])));
    expect(result.files).toEqual(files);
    expect(activeIn(result).map(({ path }) => path)).toEqual(['.claude/skills/s/SKILL.md']);
  });

  test('loses its wrapping folder, whichever slash it uses', async () => {
    const zip = zipped({ 'main\\.agents\\a.md': definition('a'), '__MACOSX/main/._a': '' });
    expect((await importedZip(zip)).paths).toEqual(['.agents/a.md']);
  });

  test('has each path refused that leaves the root', async () => {
    const evil = ['../.agents/b.md', '/.agents/c.md', '.agents/../../d.md', 'C:/.agents/e.md'];
    const zip = zipped(
      Object.fromEntries(['.agents/a.md', ...evil].map((path) => [path, definition('a')])),
    );
    const { paths, omitted } = await importedZip(zip, { withSources: true });
    expect([paths, omitted.outside]).toEqual([['.agents/a.md'], evil.toSorted()]);
  });

  test('is refused past either limit', async () => {
    const many = Array.from({ length: LIMITS.importFiles + 1 }, (_, n) => [
      `${n}`,
      new Uint8Array(),
    ]);
    await expect(importedZip(zipSync(Object.fromEntries(many), { level: 0 }))).rejects.toThrow(
      '20,000',
    );
    await expect(importedZip(withStatedSize(LIMITS.importBytes + 1))).rejects.toThrow('200 MB');
  });

  test('has an entry left out that is larger than it says', async () => {
    expect((await importedZip(withStatedSize(10))).omitted.unreadable).toEqual(['.agents/a.md']);
  });

  test('never gives wrong content or a raw error, however it is damaged', () => {
    const whole = zipped({ '.agents/a.md': definition('a') });
    return fc.assert(
      fc.asyncProperty(
        fc.nat(whole.length - 1),
        fc.nat(255),
        fc.boolean(),
        async (at, byte, cuts) => {
          const damaged = cuts ? whole.slice(0, at) : whole.with(at, byte);
          const result = await importedZip(damaged).catch((error) => error);
          if (result instanceof UsageError) return;
          for (const file of result.files.values())
            expect(file.text ?? file.target).toBe(definition('a'));
        },
      ),
    );
  });
});

/** A zip of one large entry, whose headers claim another size for it. */
function withStatedSize(size) {
  const zip = Buffer.from(zipped({ '.agents/a.md': 'x'.repeat(1_000_000) }));
  zip.writeUInt32LE(size, 22);
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}
