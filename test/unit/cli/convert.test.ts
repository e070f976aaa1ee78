import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectWith } from '@/test/support/cli';
import { definition } from '@/test/support/definitions';

const FILES = {
  '.claude/agents/scout.md':
    '---\nname: scout\ndescription: Looks.\ntools: Read, Grep\n---\nLook.\n',
  '.claude/skills/chart/SKILL.md': '---\nname: chart\ndescription: Draws.\n---\nDraw.\n',
  '.claude/skills/chart/draw.sh': 'true\n',
  '.claude/skills/chart/logo.png': Uint8Array.of(0x89, 0xff, 0),
};

test('it only reports until --write is given, and then overwrites nothing', () => {
  const { run, at } = projectWith(FILES);
  chmodSync(at('.claude/skills/chart/draw.sh'), 0o755);
  expect(run('convert', '--to', 'arg').stdout).toContain('Would write 2 definitions for arg');
  expect(existsSync(at('.agents'))).toBe(false);

  expect(run('convert', '--to', 'arg', '--write').status).toBe(0);
  expect(readFileSync(at('.agents/scout.md'), 'utf8')).toContain('tools: read_file, grep\n');
  expect([...readFileSync(at('.skills/chart/logo.png'))]).toEqual([0x89, 0xff, 0]);
  expect(statSync(at('.skills/chart/draw.sh')).mode & 0o111).not.toBe(0);
  expect(run('check', '--strict').status).toBe(0);

  const again = run('convert', '--to', 'arg', '--write');
  expect(again).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('already has `.agents/scout.md`'),
  });
});

test('a skill that is named by its SKILL.md takes its other files along', () => {
  const { run, at } = projectWith(FILES);
  run('convert', '.claude/skills/chart/SKILL.md', '--to', 'arg', '--write');
  expect(readFileSync(at('.skills/chart/draw.sh'), 'utf8')).toBe('true\n');
  expect(existsSync(at('.agents'))).toBe(false);
});

test('a gain leads the report', () => {
  const { stdout } = projectWith(FILES).run('convert', '.claude/agents/scout.md', '--to', 'neox');
  expect(stdout.split('\n')[1]).toMatch(/gains +On Neox it can also reach the network/);
  expect(stdout).toContain('\nbase: plan\n');
});

test('spawn exits 1 on a refusal, and shows the other reading where it differs', () => {
  const { run, json } = projectWith({});
  expect(run('spawn', '--host', 'neox', '--agent', 'nobody').status).toBe(1);
  expect(json('spawn', '--host', 'claude-code', '--agent', 'Plan')).toMatchObject({
    ok: true,
    permissionMode: 'default',
  });
  expect(run('spawn', '--host', 'neox').stdout).toMatch(
    /Starts `code`[\s\S]*source reading[\s\S]*Starts `shell`/,
  );
});

test('an error in the original comes before all else', () => {
  const { run } = projectWith({
    '.claude/agents/a.md': FILES['.claude/agents/scout.md'].replace('tools', 'tool'),
  });
  expect(run('convert', '--to', 'arg').stdout.split('\n')[1]).toMatch(
    /fix first +`tool` is not a key/,
  );
});

test('a skill is placed whole or not at all, and the retry works', () => {
  const script = 'true\n'.repeat(400_000);
  const { run, runOnSmallDisk, at, read } = projectWith({
    '.claude/skills/a/SKILL.md': definition('a'),
    '.claude/skills/b/SKILL.md': definition('b'),
    '.claude/skills/b/notes.md': 'Notes.',
    '.claude/skills/b/scripts/run.sh': script,
  });
  const { status, stderr } = runOnSmallDisk('convert', '--to', 'arg', '--write');
  expect(status).toBe(2);
  expect(stderr).toMatch(/^rolecall: Cannot write .*run\.sh.* Only "\.skills\/a\/SKILL\.md".*\n$/);
  expect(existsSync(at('.skills/b'))).toBe(false);

  run('convert', '--to', 'arg', '--write', '--host', 'claude-code');
  expect(read('.skills/b/scripts/run.sh')).toBe(script);
});

test("a lone skill's folder is converted with its other files", () => {
  const { run, read } = projectWith({ 'SKILL.md': definition('project'), 'scripts/a.sh': 'true' });
  expect(run('convert', '--to', 'arg', '--write').status).toBe(0);
  expect(read('.skills/project/scripts/a.sh')).toBe('true');
});
