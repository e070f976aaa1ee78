import {
  chmodSync,
  chownSync,
  existsSync,
  linkSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadCases } from '@/test/support/cases';
import { projectWith } from '@/test/support/cli';
import { definition } from '@/test/support/definitions';

const WRONG_KEY = definition('a', 'allowed-tools: Read');
const RIGHT_KEY = definition('a', 'tools: Read');
const AGENT = '.claude/agents/a.md';

test.each(loadCases('safe-fixes'))('$id', ({ host, files, check, fixLeaves = [] }) => {
  const { run, json, read } = projectWith(files);
  const flags = host ? ['--host', host] : [];
  const serious = json('check', ...flags).findings.filter(({ severity }) => severity !== 'note');
  if (check) expect(serious).toMatchObject(check.clean ? [] : [check]);
  expect(run('check', '--fix', ...flags).stderr).toBe('');
  for (const path of fixLeaves) expect(read(path)).toBe(files[path]);
});

describe('--fix', () => {
  test("it keeps bytes and permissions, and moves a skill's folder whole", () => {
    const { run, at } = projectWith({
      '.nexrall/skills/My_Skill/SKILL.md': definition('My_Skill').replaceAll('\n', '\r\n'),
      '.nexrall/skills/My_Skill/run.sh': 'true\n',
    });
    chmodSync(at('.nexrall/skills/My_Skill/run.sh'), 0o755);
    expect(run('check', '--fix', '--unsafe', '--strict')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Fixed 1'),
    });
    expect(readFileSync(at('.nexrall/skills/my-skill/SKILL.md'), 'utf8')).toBe(
      definition('my-skill').replaceAll('\n', '\r\n'),
    );
    expect(statSync(at('.nexrall/skills/my-skill/run.sh')).mode & 0o777).toBe(0o755);
    expect(existsSync(at('.nexrall/skills/My_Skill'))).toBe(false);
  });

  test('it corrects a plugin where it lies, and a named file that it moves', () => {
    const { run, at } = projectWith({
      '.claude-plugin/plugin.json': '{ "name": "kit" }',
      'agents/a.md': WRONG_KEY,
      '.skills/s/skill.md': definition('s'),
    });
    expect(run('check', '--fix', '--unsafe', '.skills/s/skill.md').status).toBe(0);
    expect(run('check', '--fix').status).toBe(0);
    expect(readFileSync(at('agents/a.md'), 'utf8')).toBe(definition('a', 'tools: Read'));
    expect(existsSync(at('.skills/s/SKILL.md'))).toBe(true);
  });

  test('it makes no move that would break a link', () => {
    const { run, at } = projectWith({
      'shared/notes.md': 'Notes.',
      '.nexrall/skills/group/s/SKILL.md': definition('s'),
    });
    symlinkSync('../../../../shared/notes.md', at('.nexrall/skills/group/s/notes.md'));
    expect(run('check', '--fix', '--unsafe').stdout).toContain('wrong-location');
    expect(readFileSync(at('.nexrall/skills/group/s/notes.md'), 'utf8')).toBe('Notes.');

    rmSync(at('.nexrall/skills/group/s/notes.md'));
    symlinkSync('SKILL.md', at('.nexrall/skills/group/s/notes.md'));
    run('check', '--fix', '--unsafe');
    expect(readFileSync(at('.nexrall/skills/s/notes.md'), 'utf8')).toBe(definition('s'));
  });

  test('it never writes through a link that leads outside', () => {
    const { run, at, root } = projectWith({ '.claude/agents/ok.md': definition('ok') });
    writeFileSync(join(root, 'outside.md'), WRONG_KEY);
    symlinkSync(join(root, 'outside.md'), at('.claude/agents/a.md'));
    expect(run('check', '--fix').status).toBe(1);
    expect(readFileSync(join(root, 'outside.md'), 'utf8')).toBe(WRONG_KEY);
  });
});

describe('what it says', () => {
  const files = {
    [AGENT]: WRONG_KEY,
    '.claude/agents/b.md': definition('b', 'tools: Read, shell'),
  };

  test('--fix lists each file that it changed, and gives the consequence of what it left', () => {
    const { stdout } = projectWith(files).run('check', '--fix');
    expect(stdout).toContain(`Changed ${AGENT}  Rename the key to tools`);
    expect(stdout).toContain('Fixed 1 problem in 1 file.');
    expect(stdout).toContain('With this fix, on Claude Code the sub-agent can also search, write');
    expect(stdout).toContain('1 can be fixed with --fix --unsafe');
  });

  test('--diff previews and writes nothing, even beside --fix', () => {
    const { run, json, read } = projectWith(files);
    expect(run('check', '--diff').stdout).toContain('-allowed-tools: Read\n+tools: Read\n');
    expect(run('check', '--diff').stdout).not.toContain('Bash');
    expect(run('check', '--fix', '--diff', '--unsafe').stdout).toContain('+tools: Read, Bash');
    expect(json('check', '--diff')).toMatchObject({ fixed: 0, changed: [{ path: AGENT }] });
    expect(Object.keys(files).map(read)).toEqual(Object.values(files));
  });
});

describe("outside a host's own folders", () => {
  test.each(['test/fixtures/agents/a.md', 'agents/a.md', 'test/app/.claude/skills/a/SKILL.md'])(
    '%s is fixed only when it is named',
    (path) => {
      const text = definition('a').replace('a job', 'a job: this one');
      const { run, read } = projectWith({ [AGENT]: RIGHT_KEY, [path]: text });
      const { stdout } = run('check', '--fix', '--unsafe', '--host', 'claude-code');
      expect(stdout).toContain(`and not named): \`${path}\``);
      expect(read(path)).toBe(text);
      run('check', '--fix', '--host', 'claude-code', path.replace(/\/[^/]+$/, ''));
      expect(read(path)).toContain('"Does a job: this one."');
    },
  );

  test('a collection is fixed once its host is named', () => {
    const { run, read } = projectWith({ 'agents/a.md': WRONG_KEY });
    expect(run('check', '--fix').stdout).toContain('Nothing says which host');
    expect(read('agents/a.md')).toBe(WRONG_KEY);
    run('check', '--fix', '--host', 'claude-code');
    expect(read('agents/a.md')).toBe(RIGHT_KEY);
  });
});

describe('on disk', () => {
  test('a read-only file is left alone, and that is said', () => {
    const { run, at, read } = projectWith({ [AGENT]: WRONG_KEY });
    chmodSync(at(AGENT), 0o444);
    const { stdout, status } = run('check', '--fix');
    expect([status, read(AGENT)]).toEqual([1, WRONG_KEY]);
    expect(stdout).toContain(`Left alone (read-only): \`${AGENT}\``);
    expect(stdout).not.toContain('--fix does this');
  });

  test('a file keeps its owner, its permissions and its hard links', () => {
    const { run, at, read } = projectWith({ [AGENT]: WRONG_KEY });
    linkSync(at(AGENT), at('copy.txt'));
    chmodSync(at(AGENT), 0o640);
    if (process.getuid() === 0) chownSync(at(AGENT), 1234, 1234);
    const { uid, gid, mode, ino } = statSync(at(AGENT));
    run('check', '--fix');
    expect(statSync(at(AGENT))).toMatchObject({ uid, gid, mode, ino });
    expect(read('copy.txt')).toBe(RIGHT_KEY);
  });

  test('a write that fails midway leaves its file as it was, and says what has changed', () => {
    const long = definition('b', 'allowed-tools: Read', 'Work on it. '.repeat(4000));
    const { runOnSmallDisk, read } = projectWith({
      [AGENT]: WRONG_KEY,
      '.claude/agents/b.md': long,
    });
    const { status, stderr } = runOnSmallDisk('check', '--fix');
    expect(status).toBe(2);
    expect(stderr).toMatch(
      /^rolecall: Cannot write .*b\.md.* Only "\.claude\/agents\/a\.md" changed.*\n$/,
    );
    expect([read(AGENT), read('.claude/agents/b.md')]).toEqual([RIGHT_KEY, long]);
  });
});
