import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { hostById } from '@/lib/hosts/registry';
import { loadScenario } from '@/lib/sandbox/scenario/load';
import { loadCases } from '@/test/support/cases';
import { play } from '@/test/support/sandbox';

const host = hostById('neox');
const RUN = 'runs:\n  - request: { agent: code }\n';
const STEP = `${RUN}    steps:\n      - tool: readfile\n`;

test.each(
  [
    ['', 1, 'empty'],
    ['- a', 1, 'must be a map'],
    ['run: []', 1, 'Did you mean "runs"'],
    ['runs:\n  - task: x', 2, '`request` is missing'],
    [`${RUN}    task: a\n    task: b`, 4, 'twice'],
    [`${RUN}    after: 0`, 3, 'waits for itself'],
    [`${RUN}    after: 1`, 3, 'no run 1'],
    [`${RUN}version: 2`, 3, 'one of: 1'],
    [`${RUN}pages: { shop: { text: a } }`, 3, 'not an address'],
    ['runs:\n  - request: { agnet: code }', 2, 'Did you mean "agent"'],
    [`${STEP}        expects: done`, 5, 'Did you mean "expect"'],
    [`${STEP}        expect: deny`, 5, 'done, failed, denied'],
    [`${STEP}        args: [a]`, 5, 'must be a map'],
    [`${STEP}\targs: {}`, 5, 'not valid YAML'],
    [`runs: ${'['.repeat(200)}`, 1, 'nested'],
    [`#${' '.repeat(2_000_000)}`, 1, 'at most 2 MB'],
  ].map(([text, line, words]) => ({ text, line, words })),
)('says $words on line $line', ({ text, line, words }) => {
  expect(loadScenario(text, host).problems[0]).toMatchObject({
    line,
    message: expect.stringContaining(words),
  });
});

test('a byte order mark and other line endings change nothing', () => {
  const text = `${STEP}        result: |\n          a\n          b\n`;
  const clean = loadScenario(text, host);
  expect(clean.scenario.runs[0].steps[0].result).toBe('a\nb\n');
  for (const ending of ['\r\n', '\r']) {
    expect(loadScenario(`\uFEFF${text.replaceAll('\n', ending)}`, host)).toEqual(clean);
  }
});

test('no damage makes the loader throw, or point outside the text', () => {
  const sample = fc.constantFrom(
    ...loadCases('sandbox').map(({ scenario }) => stringify(scenario)),
  );
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom(...'\n|: |- |&a |*a |{|[|"|\uFEFF|\r|__proto__: |? |~'.split('|')),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 4 });
  const damaged = fc.tuple(sample, edits).map(([whole, list]) =>
    list.reduce((text, [place, length, inserted]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + inserted + text.slice(at + length);
    }, whole),
  );
  const property = fc.property(fc.oneof(damaged, fc.json()), (text) => {
    const { scenario, problems } = loadScenario(text, host);
    expect(problems.length > 0).toBe(scenario === null);
    for (const { range } of problems) {
      expect(0 <= range.start && range.start <= range.end && range.end <= text.length).toBe(true);
    }
  });
  fc.assert(property);
});

test('a missed expectation, a step never reached and a refused run are each reported', async () => {
  const navigate = {
    tool: 'browser_navigate',
    args: { url: 'https://a.example/' },
    expect: 'done',
  };
  const runs = [
    { request: { agent: 'online' }, steps: [navigate, navigate] },
    { request: { agent: 'nobody' } },
    { request: { agent: 'nobody' }, expect: 'refused' },
  ];
  const pages = { 'https://a.example': { gate: 'login' } };
  const { misses } = await play({ host: 'neox', scenario: { pages, runs } });
  expect(misses.map(({ run, step }) => [run, step])).toEqual([
    [0, 0],
    [0, 1],
    [1, null],
  ]);
});

test('runs take one step each in turn', async () => {
  const append = (content) => ({
    tool: 'write_file',
    args: { file_path: 'log', content, mode: 'append' },
  });
  const run = (letters, after) => ({
    request: { agent: 'code' },
    steps: [...letters].map(append),
    after,
  });
  const { changes } = await play({
    host: 'neox',
    scenario: { runs: [run('xy', 1), run('a'), run('123')] },
  });
  expect(changes[0].after).toBe('a1x2y3');
});
