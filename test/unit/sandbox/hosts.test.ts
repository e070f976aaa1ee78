import { describe, expect, test } from 'vitest';
import { definition } from '@/test/support/definitions';
import { changesOf, contextOf, play, playSteps } from '@/test/support/sandbox';

const started = ({ runs }) => runs.map(({ ok }) => ok);
const reads = (tool, args, length) => Array.from({ length }, () => [tool, args]);

describe('Nexrall', () => {
  const files = {
    'a.txt': 'a\n',
    '.nexrall/commands/look.md': definition(
      'look',
      'model: pro\nmode: plan',
      'See !`cat a.txt` for $ARGUMENTS !`rm a.txt`',
    ),
  };

  test('a typed skill brings its model, its mode and its commands', async () => {
    const { run, outcomes, changes } = await playSteps(
      { host: 'nexrall', files },
      { slash: '/look $& !`ls`' },
      [
        ['write_file', { path: 'a.txt', content: '' }],
        ['task', { subagent_type: 'nobody', prompt: 'Go' }],
      ],
    );
    expect(run.model).toBe('claude-opus-5');
    expect(contextOf(run)).toContain('See a for $& !`ls`');
    expect(outcomes).toEqual(['denied', 'failed']);
    expect(changes).toEqual({});
  });

  test('the loop stops after 500 iterations', async () => {
    const { outcomes } = await playSteps(
      { host: 'nexrall', files },
      { agent: 'explorer' },
      reads('read_file', { path: 'a.txt' }, 600),
    );
    expect(outcomes.slice(499)).toEqual(['done', 'stopped']);
  });
});

describe('Neox', () => {
  const write = (content) => ({ tool: 'write_file', args: { file_path: 'a', content } });
  const code = (task, rest) => ({ request: { agent: 'code' }, task, ...rest });
  const explore = (task) => ({ request: { explore: true }, task });

  test('a slot is free again once a run ends, and runs in sequence do not conflict', async () => {
    const runs = [
      code('a', { steps: [write('1')] }),
      code('b'),
      code('c'),
      explore('d'),
      code('e', { after: 0, steps: [write('2')] }),
    ];
    const result = await play({ host: 'neox', scenario: { runs } });
    expect(started(result)).toEqual([true, true, true, true, true]);
    expect(result.conflicts).toEqual([]);
  });

  test('a second call with the same prompt starts nothing', async () => {
    const runs = [code('Fix the cart.'), code('fix the  CART')];
    expect(started(await play({ host: 'neox', scenario: { runs } }))).toEqual([true, false]);
  });

  test.each([
    ['documented', [true, true, true]],
    ['source', [true, true, false]],
  ])('Explore under the %s reading', async (reading, wanted) => {
    const scenario = { runs: ['a', 'b', 'c'].map(explore) };
    expect(started(await play({ host: 'neox', options: { reading }, scenario }))).toEqual(wanted);
  });

  test('the notice counts repeats, and misses what the shell wrote', async () => {
    const steps = [write('1'), write('2'), { tool: 'execute_shell', args: { command: 'touch b' } }];
    const scenario = { runs: [{ request: { agent: 'shell' }, steps, answer: '</summary>' }] };
    const [receipt, notice] = (await play({ host: 'neox', scenario })).runs[0].replies;
    expect(receipt.text).toBe('background_launched: Agent-1');
    expect(notice.text).toContain('<changed-files>a (×2)</changed-files>');
    expect(notice.text).toContain('<summary>&lt;/summary></summary>');
  });

  test('the excerpt is short, and a fork sees everything', async () => {
    const messages = Array.from({ length: 14 }, (_, n) => ({
      role: 'user',
      text: `m${n}.${'x'.repeat(1000)}TAIL`,
    }));
    messages.push({ role: 'tool', text: 'RESULT' });
    const runs = [code('a'), { request: { fork: true } }];
    const result = await play({
      host: 'neox',
      files: { 'NEOX.md': 'RULES' },
      scenario: { messages, runs },
    });
    const [child, fork] = result.runs.map(contextOf);
    expect(child).toMatch(/m2\..*m13\./s);
    for (const text of ['m1.', 'TAIL', 'RESULT', 'RULES']) {
      expect([child.includes(text), fork.includes(text)]).toEqual([false, true]);
    }
  });

  test.each([
    ['', 'denied'],
    ['~/', 'done'],
  ])(
    "a hidden skill in '%s' still starts, and its allowlist makes a write %s",
    async (root, outcome) => {
      const header = 'user-invocable: false\nneox:\n  aliases: [t]\n  allowedTools: [readfile]';
      const folder = `${root}.neox/skills/tidy`;
      const files = {
        [`${folder}/SKILL.md`]: definition('Tidy', header),
        [`${folder}/refs/a.md`]: 'BESIDE',
      };
      const { run, outcomes } = await playSteps({ host: 'neox', files }, { slash: '/t now' }, [
        ['write_file', write('').args],
      ]);
      expect(contextOf(run)).toMatch(/now.*Work\..*BESIDE/s);
      expect(outcomes).toEqual([outcome]);
    },
  );
});

test('a Neox skill with `paths` wakes once a matching file is touched', async () => {
  const files = { 'a.sql': '', '.neox/skills/db/SKILL.md': definition('db', 'paths: **/*.sql') };
  const load = ['use_skill', { skill: 'db' }];
  const calls = [load, ['readfile', { path: 'a.sql' }], load];
  const { outcomes } = await playSteps({ host: 'neox', files }, { main: true }, calls);
  expect(outcomes).toEqual(['denied', 'done', 'done']);
});

describe('Vixl', () => {
  const files = { '.vixl/agents/a.md': definition('a'), '.vixl/AGENTS.md': 'RULES' };

  test("a parent's mode decides its tools and whom it may start", async () => {
    const { run, outcomes } = await playSteps(
      { host: 'vixl', files },
      { slash: '/A', parentMode: 'ask' },
      [
        ['write_file', { path: 'a', content: '' }],
        ['spawn_subagent', { agentName: 'a', prompt: 'Go', capabilities: 'write' }],
        ['spawn_subagent', { agentName: 'a', prompt: 'Go' }],
      ],
    );
    expect(outcomes).toEqual(['denied', 'failed', 'unsimulated']);
    expect(contextOf(run)).toContain('RULES');
  });

  test.each([
    ['documented', ['System prompt', 'Task']],
    ['source', ['Preamble', 'System prompt', 'Task']],
  ])('what a child sees under the %s reading', async (reading, labels) => {
    const { run } = await playSteps(
      { host: 'vixl', files, options: { reading } },
      { agent: 'a', mode: 'background' },
      [],
    );
    expect(run.passages.map(({ label }) => label)).toEqual(labels);
    expect(JSON.parse(run.replies[0].text)).toMatchObject({ name: 'a', status: 'running' });
  });
});

describe('arg', () => {
  const files = {
    'AGENTS.md': 'RULES',
    '.agents/a.md': definition('a'),
    '.skills/calm/SKILL.md': definition('calm', 'tools: read_file'),
    '.skills/off/SKILL.md': definition('off'),
  };
  const write = ['write_file', { path: 'x', content: '' }];

  test('a child has the instructions, and a skill narrows its tools', async () => {
    const { run, outcomes } = await playSteps(
      { host: 'arg', files, options: { disabled_skills: ['off'] } },
      { agent: 'a' },
      [['load_skill', { name: 'off' }], write, ['load_skill', { name: 'calm' }], write],
    );
    expect(contextOf(run)).toContain('RULES');
    expect(outcomes).toEqual(['failed', 'done', 'done', 'denied']);
  });

  test('a definition that one run writes is there for a later one', async () => {
    const steps = [
      { tool: 'write_file', args: { path: '.agents/b.md', content: definition('b') } },
    ];
    const runs = [
      { request: { agent: 'a' }, steps },
      { request: { agent: 'b' } },
      { request: { agent: 'b' }, after: 0 },
    ];
    expect(started(await play({ host: 'arg', files, scenario: { runs } }))).toEqual([
      true,
      false,
      true,
    ]);
  });
});

describe('Claude Code', () => {
  const host = 'claude-code';
  const skill = (name, header, body) => ({
    [`.claude/skills/${name}/SKILL.md`]: definition(name, header, body),
  });
  const write = ['Write', { file_path: 'a', content: 'a' }];

  test('what a child sees', async () => {
    const files = {
      'CLAUDE.md': 'RULES',
      '.claude/agents/a.md': definition('a', 'memory: project\nskills: [open, shut]'),
      '.claude/agents/b.md': definition('b', 'omitClaudeMd: true'),
      '.claude/agent-memory/a/MEMORY.md': `NOTE${'\n'.repeat(200)}LATE`,
      ...skill('open', '', 'OPEN'),
      ...skill('shut', 'disable-model-invocation: true', 'SHUT'),
    };
    const runs = ['a', 'b', 'Explore'].map((agent) => ({ request: { agent } }));
    const result = await play({
      host,
      files,
      scenario: { messages: [{ role: 'user', text: 'HISTORY' }], runs },
    });
    const seen = result.runs.map((run) =>
      contextOf(run).match(/RULES|OPEN|SHUT|NOTE|LATE|HISTORY/g),
    );
    expect(seen).toEqual([['RULES', 'NOTE', 'OPEN'], null, null]);
  });

  test.each([
    ['$1 then $0, $ARGUMENTS[0], $who', 'b c then a, a, a'],
    ['All: $ARGUMENTS', 'All: a "b c"'],
    ['Costs $HOME', 'Costs $HOME\n\nARGUMENTS: a "b c"'],
    ['Now !`echo $0` and\n```!\necho two\n```', 'Now a and\ntwo'],
  ])('fills %j', async (body, wanted) => {
    const { run } = await playSteps(
      { host, files: skill('s', 'arguments: [who]', body) },
      { slash: '/s a "b c"' },
      [],
    );
    expect(run.passages.at(-1).text).toBe(wanted);
  });

  test('a skill can fork, take tools away, or fail with its command', async () => {
    const files = {
      ...skill('fork', 'context: fork\nagent: Explore\nmodel: haiku', 'FIND'),
      ...skill('safe', 'disallowed-tools: Write\nallowed-tools: Read'),
      ...skill('broken', '', '!`false`'),
    };
    const steps = [
      { tool: 'Write', args: write[1] },
      { tool: 'Bash', args: { command: 'true' } },
    ];
    const runs = ['/fork', '/safe', '/broken'].map((slash) => ({ request: { slash }, steps }));
    const [fork, safe, broken] = (await play({ host, files, scenario: { runs } })).runs;
    expect(fork).toMatchObject({ label: 'Explore', model: 'haiku', isMainAgent: false });
    expect(contextOf(fork)).toContain('FIND');
    expect(safe.steps.map(({ outcome }) => outcome)).toEqual(['denied', 'done']);
    expect(broken.ok).toBe(false);
  });

  test('a worktree keeps changes out, and maxTurns stops the run', async () => {
    const files = { '.claude/agents/a.md': definition('a', 'isolation: worktree\nmaxTurns: 2') };
    const { run, outcomes, changes } = await playSteps({ host, files }, { agent: 'a' }, [
      write,
      ...reads('Read', { file_path: 'a' }, 3),
    ]);
    expect(outcomes).toEqual(['done', 'done', 'stopped']);
    expect(changes).toEqual({});
    expect(run.steps[2].citation).toMatchObject({ line: 5, text: 'maxTurns: 2' });
  });

  test('a sub-agent can delegate, by the old name too, until the last level', async () => {
    const args = { description: 'Look', prompt: 'Look around.' };
    const calls = [
      ['Agent', args],
      ['Task', args],
    ];
    expect((await playSteps({ host }, { depth: 2 }, calls)).outcomes).toEqual([
      'unsimulated',
      'unsimulated',
    ]);
    expect((await playSteps({ host }, { depth: 3 }, calls)).outcomes).toEqual(['denied', 'denied']);
  });

  test('the sixty-fifth at once is refused', async () => {
    const runs = Array.from({ length: 65 }, () => ({ request: {} }));
    expect(started(await play({ host, scenario: { runs } })).indexOf(false)).toBe(64);
  });

  test('the mode decides what is asked and what is refused', async () => {
    const inMode = async (parentMode) => {
      const steps = [{ tool: 'Write', args: write[1] }];
      const result = await play({ host, scenario: { runs: [{ request: { parentMode }, steps }] } });
      return [result.runs[0].steps[0].asks, changesOf(result)];
    };
    expect(await inMode('default')).toEqual([true, { a: 'a' }]);
    expect(await inMode('acceptEdits')).toEqual([false, { a: 'a' }]);
    expect(await inMode('dontAsk')).toEqual([false, {}]);
  });
});

test('of two Vixl skills that differ in letter case alone, the first is loaded', async () => {
  const files = { '.vixl/skills/Tidy/SKILL.md': 'First.', '.vixl/skills/tidy/SKILL.md': 'Last.' };
  const { outputs } = await playSteps({ host: 'vixl', files }, { agent: 'any' }, [
    ['load_skill', { name: 'tidy' }],
  ]);
  expect(outputs).toEqual(['First.']);
});

test("a bundled Claude Code skill's alias passes over the file that replaced it", async () => {
  const files = { '.claude/skills/code-review/SKILL.md': 'Ours.\n\nOur own review.' };
  const { run } = await playSteps({ host: 'claude-code', files }, { slash: '/review' }, []);
  expect(run.ok).toBe(true);
  expect(contextOf(run)).not.toContain('Our own review.');
});

describe('OpenCode', () => {
  test('only some commands have their paths checked against `external_directory`', async () => {
    const files = {
      '~/notes.txt': 'Private.\n',
      '.opencode/agents/a.md': definition('a', 'permission:\n  external_directory: deny'),
    };
    const commands = ['cat ~/notes.txt', 'head ~/notes.txt'];
    const { outcomes } = await playSteps(
      { host: 'opencode', files },
      { agent: 'a' },
      commands.map((command) => ['bash', { command }]),
    );
    expect(outcomes).toEqual(['denied', 'done']);
  });
});
