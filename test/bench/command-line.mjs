import { join } from 'node:path';
import { at, CLI, medians, RUNS, runNode, timeNode } from './measure.mjs';
import { write } from './workspace.mjs';

const CCLINT = at('node_modules/@carlrannaberg/cclint/bin/cclint.js');

export async function checkAgainstPeers({ small, large, home }) {
  const check = [CLI, 'check', large, '--home', home];
  const many = await medians({
    ours: () => timeNode(check),
    cclint: () => timeNode([CCLINT, 'agents', '--root', large], { cwd: large }),
    skillsRef: () => timeNode([at('peers/skills-ref-loop.mjs'), join(large, '.claude/skills')]),
    read: () => timeNode([at('peers/plain-read.cjs'), large]),
  });
  const memory = Number(runNode(['--require', at('peers/peak-memory.cjs'), ...check]).stderr);
  const checkOneIn = (project) => () =>
    timeNode([CLI, 'check', join(project, '.claude/agents/agent-1.md'), '--home', home]);
  const one = await medians(
    {
      20: checkOneIn(small),
      '5,000': checkOneIn(large),
      node: () => timeNode(['-e', '0']),
    },
    RUNS * 3,
  );
  const work = '`check`, 5,000 files';
  return [
    {
      work,
      ours: many.ours,
      baseline: 'cclint and skills-ref',
      theirs: many.cclint + many.skillsRef,
      target: 0.5,
    },
    { work, ours: many.ours, baseline: 'only reading the files', theirs: many.read, target: 5 },
    {
      work: `${work}, peak memory`,
      ours: memory,
      baseline: 'the budget',
      theirs: 250,
      target: 1,
      unit: 'MiB',
    },
    ...['20', '5,000'].map((size) => ({
      work: `\`check\`, one file among ${size}`,
      ours: one[size],
      baseline: '`node -e 0`',
      theirs: one.node,
      target: 3,
    })),
  ];
}

export function scenarioOf(steps) {
  const pair = (index) => [
    `      - { tool: Write, args: { file_path: notes/${index}.txt, content: note } }`,
    `      - { tool: Read, args: { file_path: notes/${index}.txt } }`,
  ];
  const lines = Array.from({ length: steps / 2 }, (_, index) => pair(index)).flat();
  return `runs:\n  - request: { agent: general-purpose }\n    steps:\n${lines.join('\n')}\n`;
}

export async function commandLineGrowth({ usual, large, home, scratch }) {
  const rolecall = (verb, project, ...rest) =>
    timeNode([CLI, verb, project, '--home', home, ...rest]);
  const rows = [];
  for (const [verb, ...rest] of [
    ['check'],
    ['resolve'],
    ['run', '--agent', 'general-purpose'],
    ['convert', '--to', 'nexrall'],
  ]) {
    const times = {
      usual: () => rolecall(verb, usual, ...rest),
      large: () => rolecall(verb, large, ...rest),
    };
    rows.push({
      work: `\`${[verb, ...rest.slice(0, 1)].join(' ')}\``,
      ...(await medians(times, 3)),
    });
  }
  const play = (steps) => {
    const file = join(scratch, `${steps}.yaml`);
    write(file, scenarioOf(steps));
    return () => rolecall('run', home, '--host', 'claude-code', '--scenario', file);
  };
  const scenario = await medians({ usual: play(1000), large: play(10_000) }, 3);
  return [...rows, { work: '`run --scenario`, 1,000 and 10,000 steps', ...scenario }];
}
