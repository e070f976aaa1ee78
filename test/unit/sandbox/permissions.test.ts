// Each verdict here is one that Claude Code 2.1.358 gave.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesWildcard } from '@/lib/model/pattern';
import { loadReport } from '@/lib/resolve/load-report';
import { resolve } from '@/lib/resolve/resolve';
import { situationOfCase } from '@/test/support/cases';
import { definition } from '@/test/support/definitions';
import { contextOf, play, playSteps } from '@/test/support/sandbox';

const SETTINGS = '.claude/settings.json';
const FILES = { 'a.txt': 'one\n', 'k.txt': 'one\n', 'src/b.txt': 'one\n', '~/o.txt': 'one\n' };

function workspace(permissions, files = {}) {
  const settings = JSON.stringify({ permissions }, null, 2);
  return { host: 'claude-code', files: { ...FILES, [SETTINGS]: settings, ...files } };
}

const verdictOf = ({ outcome, asks }) =>
  outcome === 'denied' ? 'refused' : asks ? 'asks' : 'runs';

test.each([
  [
    {},
    'runs',
    [
      'git branch --contains HEAD',
      'ls | xargs wc -l',
      'cut -d / -f1 a.txt',
      'echo "a # b"',
      'cd src && cat b.txt',
    ],
  ],
  [
    {},
    'asks',
    [
      'git branch new',
      'LANG=C ls',
      'ls # c',
      'ls\nls',
      'echo {a,b}',
      'cat ~/o.txt',
      'ls ..',
      'uniq a.txt',
      'if (',
    ],
  ],
  [
    { deny: ['Read(k.txt)'] },
    'refused',
    ['awk 1 k.txt', '(cat k.txt)', 'env cat k.txt', 'mv k.txt z', 'git diff -- k.txt'],
  ],
  [
    { allow: ['Bash'], deny: ['Read(k.txt)'] },
    'runs',
    ['echo $(cat k.txt)', 'cat k.txt $X', '/bin/cat k.txt', 'cat k.*', 'rm k.txt'],
  ],
  [
    { allow: ['Bash'], deny: ['Edit(k.txt)'] },
    'refused',
    ['cp k.txt z', 'echo x >> k.txt', '(echo x > k.txt)'],
  ],
  [
    { allow: ['Bash'] },
    'runs',
    ['cp -r a.txt .claude/x', 'mv -f k.txt .claude/x', '(touch .claude/x)'],
  ],
  [{ allow: ['Bash(git *)'] }, 'asks', ['cd src && git branch', 'git branch; cd src']],
  [{ allow: ['Bash'], deny: ['Edit(src/**)'] }, 'refused', ['cp -r a.txt src/z']],
  [{ allow: ['Read(~/*.txt)', 'Bash(cat *)'] }, 'runs', ['cat ~/o.txt']],
  [{ allow: ['Read(~/*.txt)'] }, 'asks', ['cat ~/o.txt']],
  [{ allow: ['Bash'] }, 'asks', ['echo x > .claude/x', 'rm -rf *']],
  [{ allow: ['Bash(touch *)'] }, 'runs', ['CI=1 touch x', 'touch x\ntouch y', 'timeout 5 touch x']],
  [
    { allow: ['Bash(touch *)'] },
    'asks',
    ['FOO=1 touch x', 'touch *.x', 'cd src && touch x', 'touch $(echo x)'],
  ],
  [{ allow: ['Bash(echo $(pwd))'] }, 'runs', ['echo $(pwd)']],
  [{ deny: ['Bash(ls && pwd)'] }, 'refused', ['ls && pwd']],
  [{ deny: ['Read(*.txt)', 'Read(!a.txt)'] }, 'runs', ['cat a.txt']],
  [
    { defaultMode: 'acceptEdits' },
    'asks',
    ['mv a.txt z', 'timeout 5 touch x', 'cp -r src z', 'npm test'],
  ],
])('under %j, a command %s', async (permissions, verdict, commands) => {
  const calls = commands.map((command) => ['Bash', { command }]);
  const { run } = await playSteps(workspace(permissions), {}, calls);
  expect(run.steps.map((step, index) => [commands[index], verdictOf(step)])).toEqual(
    commands.map((command) => [command, verdict]),
  );
});

test('a step cites the line that decides it', async () => {
  const skill = '.claude/skills/s/SKILL.md';
  const setting = workspace(
    { allow: ['Bash(touch *)'], ask: ['Bash(mkdir *)'], deny: ['Read(k.txt)'] },
    { [skill]: definition('s', 'allowed-tools: Bash(rm *)') },
  );
  const commands = ['touch x', 'mkdir y', 'cat k.txt', 'rm a.txt'];
  const { run } = await playSteps(
    setting,
    { slash: '/s' },
    commands.map((command) => ['Bash', { command }]),
  );
  expect(run.steps.map(({ citation: { path, line, text } }) => `${path}:${line} ${text}`)).toEqual([
    `${SETTINGS}:4 "Bash(touch *)"`,
    `${SETTINGS}:7 "Bash(mkdir *)"`,
    `${SETTINGS}:10 "Read(k.txt)"`,
    `${skill}:4 allowed-tools: Bash(rm *)`,
  ]);
});

test.each([
  [{}, { ls: 'runs', 'npm test': 'asks' }],
  [
    { allow: ['Bash(npm test)'], deny: ['Read(k.txt)'] },
    { 'npm test': 'runs', 'cat k.txt': 'refused' },
  ],
  [{ allow: ['Monitor'] }, { 'npm test': 'runs' }],
  [{ allow: ['Bash'] }, { 'npm test': 'asks' }],
  [{ ask: ['Bash'] }, { ls: 'asks' }],
])('under %j, `Monitor` is judged by its command', async (permissions, verdicts) => {
  const calls = Object.keys(verdicts).map((command) => ['Monitor', { command }]);
  const { run } = await playSteps(workspace(permissions), {}, calls);
  expect(run.steps.map(verdictOf)).toEqual(Object.values(verdicts));
});

test('`NotebookEdit` is judged by its path, and cites the line with no simulation', async () => {
  const setting = workspace({ allow: ['Edit(b/**)'], deny: ['Edit(a/**)'] });
  const calls = ['a', 'b', 'c'].map((folder) => [
    'NotebookEdit',
    { notebook_path: `${folder}/n.ipynb`, new_source: 'y' },
  ]);
  const { run } = await playSteps(setting, {}, calls);
  expect(run.steps.map((step) => [verdictOf(step), step.citation?.text])).toEqual([
    ['refused', '"Edit(a/**)"'],
    ['runs', '"Edit(b/**)"'],
    ['asks', undefined],
  ]);
});

test('a denied file stays denied behind a link, and out of a search', async () => {
  const setting = workspace({ allow: ['Bash'], deny: ['Read(k.txt)'] });
  const { outcomes } = await playSteps(setting, {}, [
    ['Bash', { command: 'ln -s k.txt other' }],
    ['Read', { file_path: 'other' }],
  ]);
  expect(outcomes).toEqual(['done', 'denied']);
  const { outputs } = await playSteps(workspace({ deny: ['Bash', 'Read(k.txt)'] }), {}, [
    ['Grep', { pattern: 'one' }],
  ]);
  expect(outputs).toEqual(['a.txt\nsrc/b.txt']);
});

test('what an allow rule lets through is never called impossible', () => {
  const path = '.claude/agents/a.md';
  const headlineWith = (permissions) => {
    const setting = workspace(permissions, { [path]: definition('a', 'tools: Bash') });
    return loadReport(resolve(situationOfCase(setting)), path).headline;
  };
  expect(headlineWith({ allow: ['Bash(rm *)'] })).toContain(
    'run commands and reach the network if a rule or you approve',
  );
  expect(headlineWith({ allow: ['Bash(rm *)'], defaultMode: 'dontAsk' })).toMatch(
    /run commands and reach the network$/,
  );
});

test('a run says that it leaves hooks out', async () => {
  const hooks = { PreToolUse: [{ hooks: [{ type: 'command', command: 'exit 2' }] }] };
  const { run } = await playSteps(workspace({}, { [SETTINGS]: JSON.stringify({ hooks }) }), {}, []);
  expect(run.remarks.map(({ text }) => text).join()).toContain('executes no hook');
});

test('placeholders leave amounts and escaped ones alone', async () => {
  const body = String.raw`$0 $1. $1.50 $1,000 \$1 \$ARGUMENTS $1x $5 $ARGUMENTS[1]`;
  const setting = workspace({}, { '.claude/commands/c.md': body });
  const { runs } = await play({
    ...setting,
    scenario: { runs: [{ request: { slash: '/c a b' } }] },
  });
  expect(contextOf(runs[0])).toContain(String.raw`a b. $1.50 $1,000 \$1 \$ARGUMENTS $1x $5 b`);
});

test('a skill with `paths` waits for a matching file', async () => {
  const path = '.claude/skills/s/SKILL.md';
  const setting = workspace({}, { [path]: definition('s', 'paths: src/**') });
  expect(loadReport(resolve(situationOfCase(setting)), path).headline).toContain(
    'waits for a file',
  );
  const load = ['Skill', { skill: 's' }];
  const { outcomes } = await playSteps(setting, {}, [
    load,
    ['Read', { file_path: 'src/b.txt' }],
    load,
  ]);
  expect(outcomes).toEqual(['denied', 'done', 'done']);
});

test('a wildcard matches as a regular expression would', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '*'), maxLength: 7 });
  fc.assert(
    fc.property(text, text, (pattern, subject) => {
      expect(matchesWildcard(pattern, subject)).toBe(
        new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(subject),
      );
    }),
  );
});
