import { chmodSync, mkdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { projectWith } from '@/test/support/cli';
import { definition, numbered } from '@/test/support/definitions';

const SOUND = { '.claude/agents/a.md': definition('a', 'tools: Read') };
const FAULTY = definition('b', 'allowed-tools: Read');

describe('a folder that cannot be opened', () => {
  function checkWithClosed(folder) {
    const { at, runUnprivileged } = projectWith({ ...SOUND, [`${folder}/b.md`]: FAULTY });
    chmodSync(at(folder), 0);
    onTestFinished(() => chmodSync(at(folder), 0o755));
    return runUnprivileged('check');
  }

  test.each(['.claude/agents/team', '.claude/agents', '.claude', '.claude/skills/s'])(
    'is an error where it may hide definitions: %s',
    (folder) => {
      const { status, stdout } = checkWithClosed(folder);
      expect(status).toBe(1);
      expect(stdout).toContain(`${folder}/:1:1 error file-not-read (Claude Code)`);
    },
  );

  test('is named elsewhere', () => {
    const { status, stdout } = checkWithClosed('data');
    expect(status).toBe(0);
    expect(stdout).toContain('Not checked (could not be opened): `data/`');
  });
});

describe("another tool's folder", () => {
  const files = {
    ...SOUND,
    '.cursor/agents/b.md': FAULTY,
    '.github/ISSUE_TEMPLATE/bug.md': definition('Bug'),
    '.cursor/skills/b/SKILL.md': definition('other'),
  };

  test.each([[[]], [['--host', 'claude-code']]])('is named, and gets no finding: %j', (flags) => {
    expect(projectWith(files).json('check', ...flags)).toMatchObject({
      checked: 1,
      findings: [],
      passedOver: ['.cursor/agents/', '.cursor/skills/'].map((path) => ({
        path,
        why: 'other-tool',
      })),
    });
  });

  test.each(['.cursor', '.cursor/agents', '.cursor/agents/b.md'])(
    'is not judged for being named: %s',
    (path) => {
      const { stdout } = projectWith(files).run('check', path);
      expect(stdout).toMatch(/^Nothing to check[\s\S]*Not checked .*`\.cursor\/agents\/`/);
    },
  );

  test('is not a dot folder among skills', () => {
    const { json } = projectWith({ 'skills/.curated/b/SKILL.md': definition('b') });
    expect(json('check')).toMatchObject({ checked: 1, passedOver: [] });
  });
});

describe('.gitignore', () => {
  const files = {
    ...SOUND,
    '.gitignore': '.claude/\ndist/\n*.gen.md\n',
    'dist/agents/b.md': FAULTY,
    'kit/.gitignore': '!kept.gen.md\n',
    'kit/agents/b.gen.md': FAULTY,
    'kit/agents/kept.gen.md': definition('kept', 'tools: Read'),
    'kit/dist/agents/b.md': FAULTY,
  };

  test("counts outside a host's own folders, and what it hides is named", () => {
    const { checked, findings, passedOver } = projectWith(files).json('check');
    expect([checked, findings]).toEqual([2, []]);
    expect(passedOver.map(({ path }) => path)).toEqual([
      'kit/agents/b.gen.md',
      'dist/',
      'kit/dist/',
    ]);
  });

  test('of the repository counts in a sub-folder, but not for what is named', () => {
    const { json, at } = projectWith(files);
    mkdirSync(at('.git'));
    expect(json('check', 'kit').checked).toBe(1);
    expect(json('check', 'dist').checked).toBe(1);
    expect(json('check', 'kit/agents/b.gen.md').checked).toBe(1);
  });
});

test('in a collection, prompts with no header are findings beside sub-agents, and named elsewhere', () => {
  const { json } = projectWith({
    ...numbered(4, (n) => [`design/a${n}.md`, definition(`a${n}`, 'tools: Read')]),
    'growth/b.md': definition('b', 'tools: Read'),
    ...numbered(3, (n) => [`growth/c${n}.md`, '# Writer\n']),
    'growth/README.md': '# Growth\n',
    'guides/start.md': '# Start\n',
  });
  const { findings, passedOver } = json('check');
  expect(findings.map(({ rule, path }) => `${rule} ${path}`)).toEqual(
    [1, 2, 3].map((n) => `no-frontmatter growth/c000${n}.md`),
  );
  expect(passedOver).toEqual([{ path: 'guides/start.md', why: 'no-header' }]);
});

describe('rolecall.json', () => {
  const PATH = '.claude/agents/caf\u00E9.md';
  const rulesWith = (config, files = { [PATH]: FAULTY }) =>
    projectWith({ ...files, 'rolecall.json': JSON.stringify(config) })
      .json('check')
      .findings.map(({ rule, message }) => (rule === 'idle-switch' ? message : rule));

  test.each([PATH, `./${PATH}`, PATH.replaceAll('/', '\\'), PATH.normalize('NFD')])(
    'takes the path %j, beside $schema',
    (path) => {
      expect(rulesWith({ $schema: 'x', files: [{ path, off: ['misspelled-key'] }] })).toEqual([]);
    },
  );

  test('has each entry reported that turns nothing off', () => {
    const files = [{ path: '.claude/agent/*', off: ['mispelled-key'] }];
    expect(rulesWith({ off: ['misspelled-key'], files })).toEqual([
      expect.stringContaining('no rule `mispelled-key`'),
      expect.stringContaining('`.claude/agent/*` matches no file'),
    ]);
  });

  test('is reported once, in a collection and among several hosts', () => {
    const agent = definition('a', 'tools: Read');
    expect(rulesWith({ of: [] }, { 'agents/a.md': agent })).toEqual(['invalid-config']);
    const both = { ...SOUND, '.neox/agents/a.md': definition('a', 'base: plan') };
    expect(rulesWith({ of: [] }, both)).toEqual(['invalid-config']);
  });
});

test.each([
  [['check', '.claude/agents/a.md/x']],
  [['resolve', '.claude/agents/a.md/x']],
  [['check', 'x'.repeat(300)]],
  [['convert', '--to', 'arg']],
  [['convert', '--to', 'arg', '--write']],
])('a fault of the disk in %j is one line', (args) => {
  const { status, stderr } = projectWith({ ...SOUND, '.agents': '' }).run(...args);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^rolecall: Cannot use ".*": (a file stands|the name is too long).*\n$/);
});
