import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { projectWith } from '@/test/support/cli';
import { asTags, definition, numbered } from '@/test/support/definitions';
import { writeFiles } from '@/test/support/folders';

const [AGENT, SKILL] = ['.claude/agents/scout.md', '.claude/skills/tidy/SKILL.md'];
const READER = definition('scout', 'tools: Read');
const hookOf = (command) =>
  JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });

/** A repository whose one commit holds these files. */
function repositoryWith(files) {
  const project = projectWith(files);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@a.example', ...args], {
      cwd: project.at(''),
    });
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'First');
  return { ...project, git, write: (changed) => writeFiles(project.at(''), changed) };
}

test('against a commit, a gain exits 1 and nothing else does', () => {
  const { run, json, write } = repositoryWith({
    [AGENT]: definition('scout', 'tools: Read, Write'),
  });
  expect(run('audit', '--base', 'HEAD').status).toBe(0);
  write({ [AGENT]: READER });
  expect(run('audit', '--base', 'HEAD')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('- can no longer write'),
  });
  write({ [AGENT]: definition('scout') });
  expect(run('audit', '--base', 'HEAD').status).toBe(1);
  expect(json('audit', '--base', 'HEAD').gains).toContainEqual(
    expect.objectContaining({
      host: 'claude-code',
      path: AGENT,
      what: 'can run commands if you approve',
    }),
  );
});

test('a change cannot hide a gain, or choose its own base', () => {
  const { run, write } = repositoryWith({ [AGENT]: READER });
  const wide = definition('scout');
  write({ [AGENT]: wide, [`HEAD/${AGENT}`]: wide, 'rolecall.json': '{ "ignore": ["**"] }' });
  expect(run('audit', AGENT, '--base', 'HEAD').status).toBe(1);
});

test('links, ignored settings and a plugin in a sub-folder are as the commit had them', () => {
  const { run, write } = repositoryWith({
    'shared/tidy/SKILL.md': definition('tidy', 'allowed-tools: Bash'),
    'shared/tidy/run.sh': 'echo',
    '.claude/skills/tidy': { link: '../../shared/tidy' },
    '.claude/settings.local.json': hookOf('mine'),
    '.gitignore': 'settings.local.json',
    '.gitattributes': '* export-ignore',
    'plugins/depot/.claude-plugin/plugin.json': '{ "name": "depot" }',
    'plugins/depot/hooks/hooks.json': hookOf('node $CLAUDE_PLUGIN_ROOT/lib/a.js'),
    'plugins/depot/lib/a.js': 'a()',
  });
  expect(['.', 'plugins/depot'].map((path) => run('audit', path, '--base', 'HEAD').status)).toEqual(
    [0, 0],
  );
  write({ 'plugins/depot/lib/a.js': 'b()' });
  expect(run('audit', 'plugins/depot', '--base', 'HEAD').stdout).toContain('has a changed script');
});

test.each([
  '$CLAUDE_PROJECT_DIR/tools/guard',
  `\${CLAUDE_PROJECT_DIR:-.}/tools/guard`,
  'sh "$(git rev-parse --show-toplevel)/tools/guard"',
  './linked/guard',
  'sh tools/link.sh',
])('an edit to the script of the hook %s is a gain', (command) => {
  const { run, write } = repositoryWith({
    '.claude/settings.json': hookOf(command),
    'tools/guard': '#!/bin/sh\na',
    'tools/link.sh': { link: 'guard' },
    linked: { link: 'tools' },
  });
  expect(run('audit', '--base', 'HEAD').status).toBe(0);
  write({ 'tools/guard': '#!/bin/sh\nb' });
  expect(run('audit', '--base', 'HEAD').stdout).toContain('has a changed script');
});

test('naming only the settings file still shows whom it widens', () => {
  const { run, write } = repositoryWith({ '.claude/settings.json': '{}' });
  write({ '.claude/settings.json': '{ "permissions": { "allow": ["Bash"] } }' });
  expect(run('audit', '.claude/settings.json', '--base', 'HEAD').status).toBe(1);
});

test("nothing of a repository's own is run, and a base that is not there is one clear line", () => {
  const { run, git, at } = repositoryWith({ [AGENT]: READER, '.gitattributes': '* filter=mark' });
  for (const key of ['core.fsmonitor', 'filter.mark.smudge'])
    git('config', key, `touch ${at('ran')}`);
  expect(run('audit', '--base', 'HEAD').status).toBe(0);
  expect(existsSync(at('ran'))).toBe(false);
  expect(run('audit', '--base=--output=x')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^rolecall: .*neither.*\n$/),
  });
});

test('a script is not printed where a link or a hook would bring it in from elsewhere', () => {
  const { run } = projectWith({
    '~/keys.sh': 'KEY=hunter2',
    [SKILL]: definition('tidy'),
    '.claude/skills/tidy/run.sh': { link: '../../../../home/keys.sh' },
    '.claude/settings.json': hookOf('sh ignored.sh linked.sh ../home/keys.sh'),
    'linked.sh': { link: '../home/keys.sh' },
    'ignored.sh': 'KEY=hunter2',
    '.gitignore': 'ignored.sh',
  });
  const { stdout } = run('audit', '--verbose');
  expect(stdout).not.toContain('hunter2');
  expect(stdout.match(/^Unknown: /gm)).toHaveLength(3);
});

test("a lone skill's folder and its zip need no flag", () => {
  const files = {
    'tidy/SKILL.md': definition('tidy', 'allowed-tools: Bash'),
    'tidy/scripts/run.py': 'a()',
  };
  const { json, run, at } = projectWith(files);
  const zipped = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  writeFileSync(at('tidy.zip'), zipSync(Object.fromEntries(zipped)));
  for (const path of ['tidy', 'tidy.zip']) {
    expect(json('audit', path)).toMatchObject({
      definitions: [{ name: 'tidy', powers: { shell: 'yes' } }],
      runs: [
        { how: 'pre-approved', line: 4 },
        { how: 'script', text: 'a()' },
      ],
    });
  }
  expect(run('audit', 'tidy.zip').stdout).toContain('tidy.zip/SKILL.md:4');
  expect(run('audit', 'tidy.zip', '--base', 'tidy').status).toBe(0);
  expect(run('check', 'tidy.zip').stdout).toMatch(/^tidy.zip\/SKILL.md:4:1 note/);

  writeFileSync(at('bad.zip'), zipSync({ '../out.md': strToU8('x') }));
  expect(run('audit', 'bad.zip').status).toBe(2);
});

test("in Markdown, users' text stays in its code span and its cell", () => {
  const command = 'a | b `c` \\| </details>\n# @team';
  const { run } = projectWith({ '.claude/settings.json': hookOf(command) });
  const row = run('audit', '--format', 'markdown')
    .stdout.split('\n')
    .find((line) => line.startsWith('| hook'));
  expect(row).toContain('| `a \\| b ˋcˋ \\| </details> ⏎ # @team` |');
});

test('check --base reports only what is new, when lines and files have moved', () => {
  const slip = 'tools: Read, Grpe';
  const { run, json, write, at } = repositoryWith({
    [AGENT]: definition('scout', slip),
    '.claude/agents/old.md': definition('old', slip),
  });
  mkdirSync(at('.claude/agents/team'));
  renameSync(at('.claude/agents/old.md'), at('.claude/agents/team/old.md'));
  write({ [AGENT]: definition('scout', `color: red\n${slip}, Glob`) });
  expect(run('check', '--strict', '--base', 'HEAD')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 findings from before'),
  });

  write({
    '.claude/agents/copy.md': definition('copy', slip),
    [AGENT]: definition('scout', `${slip}, Wrtie`),
  });
  expect(json('check', '--base', 'HEAD').findings).toHaveLength(2);
  expect(run('check', '--fix', '--base', 'HEAD').status).toBe(2);
});

test("check finds hidden text in a skill's other files, and names one that it cannot read", () => {
  const { json } = projectWith({
    [SKILL]: definition('tidy'),
    '.claude/skills/tidy/notes.txt': asTags('hi'),
    '.claude/skills/tidy/large.txt': 'x'.repeat(1_000_001),
  });
  expect(json('check')).toMatchObject({
    findings: [{ rule: 'hidden-text', path: '.claude/skills/tidy/notes.txt' }],
    passedOver: [{ path: '.claude/skills/tidy/large.txt', why: 'not-read' }],
  });
});

test('the report leads with errors, folds what fires often, and ends with counts', () => {
  const agents = numbered(50, (n) => [`.claude/agents/a${n}.md`, definition(`a${n}`)]);
  const { run } = projectWith({ ...agents, '.claude/agents/z.md': definition('z', 'tool: Read') });
  const { stdout } = run('check');

  expect(stdout).toMatch(/^\.claude\/agents\/z\.md:4:1 error/);
  expect(stdout).toContain('50 times in 50 files');
  expect(stdout).toMatch(/ 1 {2}error {4}misspelled-key\n +50 {2}note {5}unrestricted-agent\n/);
  expect(stdout.split('\n').length).toBeLessThan(25);
  expect(run('check', '--verbose').stdout.match(/note unrestricted-agent/g)).toHaveLength(50);
});

test("GitHub's formats give the real file from the repository's root, errors first", () => {
  const { run, write } = repositoryWith({
    'web/.claude/agents/a.md': definition('a'),
    'web/.claude/agents/z.md': { link: '../../../shared/z.md' },
    'shared/z.md': definition('z', 'tool: Read'),
  });
  const sarif = () => JSON.parse(run('check', 'web', '--format', 'sarif').stdout).runs[0];
  const { results, tool } = sarif();

  expect(run('check', 'web', '--format', 'github').stdout).toMatch(
    /^::error file=shared\/z\.md,.*::shared\/z\.md:4:1: /,
  );
  expect(
    results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri),
  ).toEqual(['web/.claude/agents/a.md', 'shared/z.md']);
  for (const { help } of tool.driver.rules) expect(help.text).toMatch(/\w/);

  write({ 'shared/z.md': definition('z', 'color: red\ntool: Read') });
  expect(results[1].partialFingerprints.primaryLocationLineHash).toMatch(/^\w+:1$/);
  expect(sarif().results[1].partialFingerprints).toEqual(results[1].partialFingerprints);
});
