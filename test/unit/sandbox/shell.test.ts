import { describe, expect, test } from 'vitest';
import { playSteps } from '@/test/support/sandbox';

const files = {
  'src/a.ts': 'old\n',
  'tests/a.test.ts': 'test\n',
  'é.txt': 'café ☕\n',
  '~/notes.txt': 'private\n',
};

function inShell(agent, ...commands) {
  const calls = commands.map((command) => ['bash', { command }]);
  return playSteps({ host: 'nexrall', files }, { agent }, calls);
}

describe('a write limit binds the shell', () => {
  test.each([
    'echo x >> src/a.ts',
    'echo x | tee src/a.ts',
    'echo x > src/a.ts || true',
    'sed -i s/old/new/ src/a.ts',
    `awk 'BEGIN { print "x" > "src/a.ts" }'`,
    'sort -o src/a.ts tests/a.test.ts',
    'cp tests/a.test.ts src/a.ts',
    'cp -r src lib',
    'mv src/a.ts tests/',
    'mv src tests/src',
    'mv tests/a.test.ts src/b.ts',
    'rm -rf src',
    'rm -rf /workspace',
    'find src -delete',
    'ls src/* | xargs rm',
    'touch src/a.ts',
    'chmod +x src/a.ts',
    'mkdir lib',
    'ln src/a.ts tests/b && echo x > tests/b',
    'ln -s /workspace/src /tmp/door && echo x > /tmp/door/a.ts',
    'cd tests && bash -c "echo x > ../src/a.ts"',
    'exec 3> src/a.ts',
    'echo x > ~/tests/a.test.ts',
    'git commit -am done',
  ])('%s', async (command) => {
    const { outcomes, changes } = await inShell('test-writer', command);
    expect({ outcomes, changes }).toEqual({ outcomes: ['denied'], changes: {} });
  });

  test('a link in an allowed place is no way in, for a file tool either', async () => {
    const { outcomes, changes } = await playSteps(
      { host: 'nexrall', files },
      { agent: 'test-writer' },
      [
        ['bash', { command: 'ln -s ../src/a.ts tests/door' }],
        ['bash', { command: 'echo x > tests/door' }],
        ['write_file', { path: 'tests/door', content: 'x' }],
      ],
    );
    expect(outcomes).toEqual(['done', 'denied', 'denied']);
    expect(Object.keys(changes)).toEqual(['tests/door']);
  });

  test('a read-only agent still has pipes, /dev/null and /tmp', async () => {
    const { outcomes, outputs, changes } = await inShell(
      'reviewer',
      'grep -rn old src 2>/dev/null | wc -l',
      'cat src/a.ts > /tmp/copy && cat /tmp/copy',
      'rg -l old; find src -name "*.ts"; ls; diff <(echo a) <(echo a)',
      'echo oops >&2; echo fine > /dev/stdout; cat $(mktemp)',
    );
    expect(outcomes).toEqual(['done', 'done', 'done', 'done']);
    expect(outputs.slice(0, 2)).toEqual(['1\n', 'old\n']);
    expect(changes).toEqual({});
  });
});

test('text in other scripts survives the shell', async () => {
  const { outputs, changes } = await inShell(
    'general-purpose',
    'cat é.txt',
    'cat é.txt > a; echo ü >> a; sed s/caf/th/ é.txt | tee b; cp é.txt c; sed -i s/c/ç/ c',
  );
  expect(outputs[0]).toBe('café ☕\n');
  expect(changes).toEqual({ a: 'café ☕\nü\n', b: 'thé ☕\n', c: 'çafé ☕\n' });
});

test.each([
  'yes',
  'ln -s . l; ln -s . m; find -L .; grep -R x .; ls -R; du',
  'sleep 1000',
  'while true; do sleep 1; done',
  'f() { f; }; f',
  'x=a; while true; do x=$x$x; done',
  'echo a > /tmp/f; while true; do cat /tmp/f /tmp/f > /tmp/g; mv /tmp/g /tmp/f; done',
  `awk 'BEGIN { while (1) {} }'`,
  'curl https://shop.example',
  'if then',
])('`%s` fails, and the run goes on', async (command) => {
  expect((await inShell('general-purpose', command, 'echo on')).outcomes).toEqual([
    'failed',
    'done',
  ]);
});

test('a scenario can supply the result of a program that the shell lacks', async () => {
  const { run } = await playSteps({ host: 'nexrall', files }, { agent: 'reviewer' }, [
    ['bash', { command: 'npm test' }],
    ['bash', { command: 'npm test' }, { result: '4 passed' }],
    ['bash', { command: 'echo real' }, { result: 'ignored' }],
  ]);
  expect(run.steps).toMatchObject([
    { outcome: 'failed', reason: expect.stringContaining('no `npm`') },
    { outcome: 'done', output: '4 passed', isSupplied: true },
    { outcome: 'done', output: 'real\n', isSupplied: false },
  ]);
});

test('git works against the baseline', async () => {
  const { outcomes, outputs } = await inShell(
    'general-purpose',
    'echo new > src/a.ts; echo b > b.txt; git status -s',
    'git diff',
    'git add -A && git commit -m "Change a" && git log --oneline && git status',
    'git diff HEAD~1 -- b.txt',
    'git push',
  );
  expect(outcomes).toEqual(['done', 'done', 'done', 'done', 'unsimulated']);
  expect(outputs[0]).toBe('?? b.txt\n M src/a.ts\n');
  expect(outputs[1]).toContain('-old\n+new');
  expect(outputs[2]).toMatch(/Change a\n\w+ Baseline\nOn branch main\nnothing to commit/);
  expect(outputs[3]).toContain('+b');
});

describe('after two commits and an edit', () => {
  const history = [
    'echo new > src/a.ts; git commit -qam One',
    'seq 3 > b.txt; git add b.txt; git commit -qm Two -m Body',
    'echo more >> tests/a.test.ts',
  ].join('; ');

  // The outputs are those of real git, but for the commits' ids.
  test.each([
    ['git diff --name-only', 'tests/a.test.ts\n'],
    ['git diff --name-only HEAD~1..HEAD', 'b.txt\n'],
    ['git diff --name-only HEAD^^ HEAD^', 'src/a.ts\n'],
    ['git diff --name-only HEAD~1', 'b.txt\ntests/a.test.ts\n'],
    ['git diff --name-status HEAD~2..', 'A\tb.txt\nM\tsrc/a.ts\n'],
    ['git diff --name-only --cached', ''],
    ['cd src; git diff --name-only HEAD~2 -- ../tests', 'tests/a.test.ts\n'],
    [
      'git diff --stat HEAD~2 HEAD',
      ' b.txt    | 3 +++\n src/a.ts | 2 +-\n 2 files changed, 4 insertions(+), 1 deletion(-)\n',
    ],
    ['git log --oneline HEAD~2..HEAD~1', 'ba5e001 One\n'],
    ['git log --oneline -1', 'ba5e002 Two\n'],
  ])('%s', async (command, output) => {
    const { outcomes, outputs } = await inShell('general-purpose', `${history}; ${command}`);
    expect([outcomes[0], outputs[0]]).toEqual(['done', output]);
  });
});

test.each([
  ['git diff --word-diff', 'unsimulated'],
  ['git log -p | head', 'unsimulated'],
  ['git log -- src', 'unsimulated'],
  ['git diff "*.ts"', 'unsimulated'],
  ['git commit --amend -m x', 'unsimulated'],
  ['git diff HEAD~1', 'failed'],
  ['git diff develop', 'failed'],
  ['git add nothing.txt', 'failed'],
  ['gzip src/a.ts', 'failed'],
  ['npm test 2>&1 | tail -5', 'failed'],
  ['npm test || true', 'failed'],
  ['ls -Z | cat', 'unsimulated'],
  ['seq 8000 > a; seq 9000 17000 > b; diff a b', 'unsimulated'],
])('%s is %s, and never done', async (command, outcome) => {
  expect((await inShell('general-purpose', command)).outcomes).toEqual([outcome]);
});

test('diff compares files, its input and large files that differ little', async () => {
  const { outputs } = await inShell(
    'general-purpose',
    'echo thé | diff é.txt - | tail -3',
    'seq 8000 > a; seq 8001 > b; diff -u a b | tail -1',
    'diff <(echo x) <(echo x) && echo same',
  );
  expect(outputs[0]).toBe('< café ☕\n---\n> thé\n');
  expect(outputs.slice(1)).toEqual(['+8001\n', 'same\n']);
});
