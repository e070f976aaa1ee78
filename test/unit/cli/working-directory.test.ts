import { describe, expect, test } from 'vitest';
import { projectWith } from '@/test/support/cli';
import { definition } from '@/test/support/definitions';

const API = 'packages/api';
const REPOSITORY = { '.git/HEAD': '', [`${API}/src/a.ts`]: 'api', 'src/a.ts': 'root' };

function statusesIn({ definitions }) {
  const files = definitions.filter(({ path }) => path.includes('/'));
  return Object.fromEntries(files.map(({ path, status }) => [path, status]));
}

describe('from a package', () => {
  test.each([
    ['claude-code', '.claude/agents', 'active'],
    ['nexrall', '.nexrall/agents', 'skipped'],
    ['neox', '.neox/agents', 'skipped'],
    ['vixl', '.vixl/agents', 'skipped'],
    ['arg', '.agents', 'skipped'],
  ])("on %s, the root's %s/ is %s beside the package's own", (_host, folder, status) => {
    const [above, own] = [`${folder}/a.md`, `${API}/${folder}/b.md`];
    const { json } = projectWith({
      ...REPOSITORY,
      [above]: definition('a'),
      [own]: definition('b'),
    });
    expect(statusesIn(json('resolve', API))).toEqual({ [above]: status, [own]: 'active' });
  });

  test("Vixl borrows a parent's folder, in a repository or not, and its source fails to load it", () => {
    const path = '.vixl/agents/a.md';
    const { json } = projectWith({ [path]: definition('a'), [`${API}/a.ts`]: '' });
    expect(statusesIn(json('resolve', API))).toEqual({ [path]: 'active' });
    const source = json('resolve', API, '--options', '{"reading":"source"}');
    expect(statusesIn(source)).toEqual({ [path]: 'disabled' });
  });

  test.each(['.git/HEAD', 'rolecall.json'])('a package with its own %s is a project', (marker) => {
    const { json } = projectWith({
      '.claude/agents/a.md': definition('a'),
      [`${API}/.claude/agents/b.md`]: definition('b'),
      [`${API}/${marker}`]: '{}',
    });
    expect(statusesIn(json('resolve', API))).toEqual({ '.claude/agents/b.md': 'active' });
  });

  test("a scenario's paths start there", () => {
    const steps = [
      { tool: 'Read', args: { file_path: 'src/a.ts' } },
      { tool: 'Bash', args: { command: 'printf %s */*.ts' } },
      { tool: 'Bash', args: { command: 'cat src/a.ts > b.ts' } },
    ];
    const { json } = projectWith({
      ...REPOSITORY,
      '.claude/agents/a.md': definition('a'),
      's.json': JSON.stringify({ runs: [{ request: { agent: 'a' }, steps }] }),
    });
    const { runs, changes } = json('run', API, '--scenario', 's.json');
    expect(runs[0].steps.slice(0, 2).map(({ output }) => output)).toEqual([
      expect.stringContaining('api'),
      'src/a.ts',
    ]);
    expect(changes).toEqual([{ path: `${API}/b.ts`, before: null, after: 'api' }]);
    const { abilities } = json('run', API, '--agent', 'a');
    expect(abilities.filter(({ verdict }) => verdict !== 'can')).toEqual([]);
  });
});

describe('check', () => {
  const files = {
    ...REPOSITORY,
    '.claude/agents/a.md': definition('a', 'tools: Read'),
    [`${API}/.claude/agents/a.md`]: definition('a', 'allowed-tools: Read'),
    'packages/web/.neox/agents/b.md': definition('B', 'base: plan'),
  };
  const linesOf = ({ findings }) =>
    findings.map(({ host, path, rule }) => `${host} ${path} ${rule}`);
  const IN_API = `claude-code ${API}/.claude/agents/a.md misspelled-key`;

  test('judges each package as a session that starts there', () => {
    const report = projectWith(files).json('check');
    expect(linesOf(report)).toEqual([
      IN_API,
      'neox packages/web/.neox/agents/b.md unreachable-name',
    ]);
    expect(report.checked).toBe(3);
  });

  test('says the same of a package that is named, and fixes it then', () => {
    const { json, read } = projectWith(files);
    expect(linesOf(json('check', API))).toEqual([IN_API]);
    expect(json('check', '--fix').fixed).toBe(0);
    json('check', '--fix', API);
    expect(read(`${API}/.claude/agents/a.md`)).toBe(definition('a', 'tools: Read'));
  });
});

describe('--options among several hosts', () => {
  const files = { '.claude/agents/a.md': definition('a'), '.vixl/agents/b.md': definition('b') };
  const rulesWith = (options) =>
    projectWith(files)
      .json('check', '--options', JSON.stringify(options))
      .findings.map(({ host }) => host);

  test('each host takes its own keys, or those under its id', () => {
    const deny = ['Write', 'Edit', 'NotebookEdit', 'Bash', 'PowerShell', 'Monitor'];
    expect(rulesWith({})).toEqual(['claude-code', 'vixl']);
    expect(rulesWith({ deny })).toEqual(['vixl']);
    expect(rulesWith({ 'claude-code': { deny }, vixl: { homeChat: false } })).toEqual(['vixl']);
  });

  test('a key that none of them knows is refused', () => {
    expect(projectWith(files).run('check', '--options', '{"edition":"open"}').status).toBe(2);
  });
});

test('a run reads what git ignores only where its scenario names it', () => {
  const steps = [{ tool: 'Bash', args: { command: 'cat .env; ls' } }];
  const { json } = projectWith({
    '.claude/agents/a.md': definition('a'),
    '.gitignore': '.env\nout/\n*.log\n',
    '.env': 'KEY=1\n',
    'out/a.js': '',
    'a.log': '',
    's.json': JSON.stringify({ runs: [{ request: { agent: 'a' }, steps }] }),
  });
  expect(json('run', '--scenario', 's.json').runs[0].steps[0].output).toBe('KEY=1\ns.json\n');
});
