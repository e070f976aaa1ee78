import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectWith } from '@/test/support/cli';
import { definition } from '@/test/support/definitions';

function projectExpecting(outcome) {
  return projectWith({
    '.nexrall/agents/a.md': definition('a', 'tools: bash'),
    'a.txt': 'old\n',
    's.yaml': `runs:
  - request: { agent: a }
    task: Change it
    steps: [{ tool: bash, args: { command: "echo new > a.txt # \\e[2J" }, expect: ${outcome} }]`,
  });
}

test('a scenario changes a copy, and never the disk', () => {
  const { json, at } = projectExpecting('done');
  expect(json('run', '--scenario', 's.yaml')).toMatchObject({
    runs: [{ ok: true, context: 'Work.\n\nChange it', steps: [{ outcome: 'done' }] }],
    changes: [{ path: 'a.txt', before: 'old\n', after: 'new\n' }],
    conflicts: [],
  });
  expect(readFileSync(at('a.txt'), 'utf8')).toBe('old\n');
});

test.each([
  ['done', 0, '0 expectations missed'],
  ['denied', 1, 'run 0, step 0: `bash` was done'],
  ['nope', 2, 's.yaml:4:'],
])('expecting %s exits %i', (outcome, code, words) => {
  const { status, stdout, stderr } = projectExpecting(outcome).run('run', '--scenario', 's.yaml');
  expect(status).toBe(code);
  expect(stdout + stderr).toContain(words);
  expect(stdout).not.toContain('\u001b');
});

test('--agent probes, and exits 1 when nothing starts', () => {
  const { run } = projectExpecting('done');
  expect(run('run', '--agent', 'a').stdout).toMatch(/can +write source .*agents\/a\.md:4/);
  expect(run('run', '--agent', 'nobody').status).toBe(1);
});

test.each([
  [[], 'either --agent'],
  [['--scenario', 'missing.yaml'], 'no such file'],
  [['--scenario', 'wide.yaml'], 'not UTF-8'],
])('%j is a wrong call', (args, words) => {
  const { run } = projectWith({ 'wide.yaml': Buffer.from('\uFEFFruns: []', 'utf16le') });
  const { status, stderr } = run('run', '--host', 'nexrall', ...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test('a misspelt tool and a worktree are both pointed out', () => {
  const { run } = projectWith({
    '.claude/agents/a.md': definition('a', 'isolation: worktree'),
    's.yaml': `runs:
  - request: { agent: a }
    steps:
      - { tool: Wirte, expect: denied }
      - { tool: Write, args: { file_path: b.txt, content: b }, expect: done }`,
  });
  const { status, stdout } = run('run', '--scenario', 's.yaml');
  expect(stdout).toMatch(/warning run 0, step 0: `Wirte` is denied only because/);
  expect(stdout).toContain('`a` works in a git worktree');
  expect(status).toBe(0);
});
