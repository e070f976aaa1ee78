import { execFileSync } from 'node:child_process';
import { linkSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '@/lib/workspace/limits';
import { projectWith } from '@/test/support/cli';
import { definition } from '@/test/support/definitions';

const WRONG_KEY = definition('a', 'allowed-tools: Read');

function serious({ findings }) {
  return findings
    .filter(({ severity }) => severity !== 'note')
    .map(({ host, path, rule }) => `${host} ${path} ${rule}`);
}

describe('with no flags', () => {
  test('each host in use checks the files that it reads, and no others', () => {
    const { json } = projectWith({
      '.claude/agents/a.md': WRONG_KEY,
      '.claude/skills/s/SKILL.md': definition('s', 'disable-model-invocation: true'),
      '.neox/agents/b.md': definition('B', 'base: plan'),
      '.agents/skills/t/SKILL.md': definition('t'),
    });
    expect(serious(json('check'))).toEqual([
      'claude-code .claude/agents/a.md misspelled-key',
      'neox .claude/skills/s/SKILL.md misspelled-key',
      'neox .neox/agents/b.md unreachable-name',
    ]);
  });

  test('personal files count for precedence, and are reported only when asked for', () => {
    const { json, at } = projectWith({
      '.claude/skills/s/SKILL.md': definition('s'),
      '~/.claude/skills/s/SKILL.md': `${definition('s')}Mine.\n`,
      '~/.claude/agents/a.md': WRONG_KEY,
    });
    expect(serious(json('check'))).toEqual(['claude-code .claude/skills/s/SKILL.md shadowed']);
    expect(serious(json('check', '--home', at('~/')))).toContain(
      'claude-code ~/.claude/agents/a.md misspelled-key',
    );
    expect(serious(json('check', at('~/')))).toEqual([
      'claude-code ~/.claude/agents/a.md misspelled-key',
    ]);
  });

  test.each([
    [
      'a plugin',
      { '.claude-plugin/plugin.json': '{ "name": "kit" }', 'agents/a.md': WRONG_KEY },
      'claude-code agents/a.md misspelled-key',
    ],
    [
      "Nexrall's plugin",
      { 'kit/plugin.json': '{}', 'kit/agents/a.md': definition('a', 'tool: glob') },
      'nexrall kit/agents/a.md misspelled-key',
    ],
    [
      'a collection of skills',
      { 'pdf/SKILL.md': definition('other') },
      'claude-code pdf/SKILL.md name-differs-from-folder',
    ],
    [
      'one skill',
      { 'SKILL.md': definition('other') },
      'claude-code SKILL.md name-differs-from-folder',
    ],
    [
      'loose agents',
      { 'core/a.md': WRONG_KEY, 'notes.md': '# Notes\n' },
      'claude-code core/a.md misspelled-key',
    ],
  ])('a repository that is %s is understood', (_title, files, finding) => {
    expect(serious(projectWith(files).json('check'))).toEqual([finding]);
  });

  test('nothing to check is said plainly, with where it looked', () => {
    const { status, stdout } = projectWith({ 'docs/agents/overview.md': '# Agents\n' }).run(
      'check',
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Nothing to check[\s\S]*\.vixl\/agents\//);
  });
});

test('single files and sub-folders are checked in their project', () => {
  const { json } = projectWith({
    '.agents/a.md': 'Bare.',
    '.agents/b.md': 'Bare.',
    '.skills/s/SKILL.md': 'Bare.',
  });
  expect(serious(json('check', '.agents/a.md'))).toEqual(['arg .agents/a.md no-frontmatter']);
  expect(serious(json('check', '.skills'))).toEqual(['arg .skills/s/SKILL.md no-frontmatter']);
});

test('a named file is judged against the files that it competes with', () => {
  const { json, run, at } = projectWith({
    '.claude/agents/a.md': WRONG_KEY,
    '.claude/agents/0-twin.md': definition('a'),
    '.claude/skills/s/SKILL.md': definition('s'),
    '~/.claude/skills/s/SKILL.md': `${definition('s')}Mine.\n`,
  });
  const named = ['.claude/agents/0-twin.md', '.claude/skills/s/SKILL.md'];
  const report = json('check', ...named);
  expect(report.checked).toBe(2);
  expect(serious(report)).toEqual([
    'claude-code .claude/agents/0-twin.md duplicate-name',
    'claude-code .claude/skills/s/SKILL.md shadowed',
  ]);
  run('check', '--fix', ...named);
  expect(readFileSync(at('.claude/agents/a.md'), 'utf8')).toBe(WRONG_KEY);
});

test('the text has a frame, a remedy, the rule and a summary, and no colour in a pipe', () => {
  const { status, stdout } = projectWith({ '.claude/agents/a.md': WRONG_KEY }).run('check');
  expect(status).toBe(1);
  expect(stdout).toContain('.claude/agents/a.md:4:1 error misspelled-key');
  expect(stdout).toContain('   4 │ allowed-tools: Read\n     │ ^^^^^^^^^^^^^\n  → Write `tools`.');
  expect(stdout).toContain('Checked 1 definition for Claude Code: 1 error.');
  expect(stdout).not.toContain('\u001B');
});

test('only --strict fails on a warning, and rolecall.json turns a rule off', () => {
  const { run, at } = projectWith({ '.agents/a.md': definition('a', 'model: x') });
  expect([run('check').status, run('check', '--strict').status]).toEqual([0, 1]);
  writeFileSync(
    at('rolecall.json'),
    '{ "files": [{ "path": ".agents/a.md", "off": ["unknown-model"] }] }',
  );
  expect([
    run('check', '--strict').status,
    run('check', '.agents/a.md', '--strict').status,
  ]).toEqual([0, 0]);
});

test('GitHub and SARIF output keep an odd path as text', () => {
  const { run } = projectWith({ '.agents/a,\n::stop.md': 'Bare.' });
  expect(run('check', '--format', 'github').stdout.split('\n')[0]).toMatch(
    /^::error file=\.agents\/a%2C%0A%3A%3Astop\.md,line=1,.*\.md:1:1: The file has no frontmatter/,
  );
  const [{ tool, results }] = JSON.parse(run('check', '--format', 'sarif').stdout).runs;
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe('no-frontmatter');
  expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe(
    '.agents/a%2C%0A%3A%3Astop.md',
  );
});

test('a loop, a dead link, a pipe, a link to a key and a control character do no harm', () => {
  const { run, json, at, root } = projectWith({
    '.claude/agents/\u001B[2Jok.md': 'Bare.',
    '.claude/skills/s/SKILL.md': definition('s'),
  });
  writeFileSync(join(root, 'key'), 'top-secret');
  symlinkSync(join(root, 'key'), at('.claude/agents/key.md'));
  symlinkSync('..', at('.claude/agents/up'));
  symlinkSync('self.md', at('.claude/agents/self.md'));
  symlinkSync('nowhere', at('.claude/skills/gone'));
  execFileSync('mkfifo', [at('.claude/agents/pipe.md')]);
  const { stdout, stderr } = run('check');
  expect(stderr).toBe('');
  expect(stdout).toContain('<U+001B>[2Jok.md');
  expect(stdout).not.toContain('top-secret');
  const unread = json('check').findings.filter(({ rule }) => rule === 'file-not-read');
  expect(unread.map(({ path }) => path.split('/').at(-1))).toEqual([
    'key.md',
    'pipe.md',
    'self.md',
    'gone',
  ]);
});

test('a linked skill folder is checked once, where the host finds it', () => {
  const { json, at } = projectWith({
    'skills/s/SKILL.md': definition('t'),
    '.claude/skills/.keep': '',
  });
  symlinkSync('../../skills/s', at('.claude/skills/s'));
  expect(serious(json('check'))).toEqual([
    'claude-code .claude/skills/s/SKILL.md name-differs-from-folder',
  ]);
});

test.each([
  [['check', '--host', 'vixel'], 'Did you mean "vixl"?'],
  [['check', '--stirct'], 'Did you mean --strict?'],
  [['chek'], 'Did you mean check?'],
  [['resolve', '--host', 'neox', '--options', '{"editon":"open"}'], 'Did you mean "edition"?'],
  [['spawn', '--host', 'arg', '--request', '{'], 'JSON object'],
  [['check', 'missing'], 'no file or folder'],
  [['check', '--unsafe'], 'goes with --fix'],
  [['convert', '--to', 'arg'], 'Nothing to convert'],
])('the wrong call %j gets one line and status 2', (args, hint) => {
  const { status, stderr, stdout } = projectWith({}).run(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(hint)]);
});

test.each(['check', 'resolve', 'spawn', 'run', 'convert', 'serve'])(
  '%s --help has examples',
  (verb) => {
    const { status, stdout } = projectWith({}).run(verb, '--help');
    expect(status).toBe(0);
    expect(stdout).toContain(`Examples:\n  rolecall ${verb}`);
  },
);

test('a project past the limit on what one command reads is refused', () => {
  const { run, at } = projectWith({ '.agents/a.md': 'x'.repeat(LIMITS.definitionBytes) });
  const copies = LIMITS.importBytes / LIMITS.definitionBytes;
  for (let index = 0; index < copies; index++)
    linkSync(at('.agents/a.md'), at(`.agents/${index}.md`));
  expect(run('check')).toMatchObject({ status: 2, stderr: expect.stringContaining('200 MB') });
});
