// Headers as people write them, slips included.

import type { Kind } from '@/lib/model/declaration';
import type { Random } from '../../random';

const TOOLS =
  `Read Read Write Edit Bash Bash Grep Glob WebFetch WebSearch Task Agent Skill NotebookEdit Monitor
  ToolSearch TodoWrite MultiEdit LS KillShell CronList AskUserQuestion ExitPlanMode read bash read_file *
  mcp__wiki mcp__wiki__get mcp__wiki__* mcp__* mcp__gone__get Web*`.split(/\s+/);
const PATTERNS = [
  'Bash(git diff:*)',
  'Bash(rm *)',
  'Bash(*)',
  'Read(src/**)',
  'Agent(a, b)',
  'Bash(rm',
  'Edit (x)',
];
const WORDS =
  `Reviews the code for bugs when asked and logs tests café 検査 it's e.g. 50% a/b`.split(' ');
const MARKS = [
  ...`when: note: #1 # --- - "quoted" 'single' [list] [open {map} {a:1} *star &and !bang | > @you`.split(
    ' ',
  ),
  ...[
    '`code`',
    '<example>',
    '\\n',
    '\\d',
    ',',
    '?',
    '%',
    'a:b',
    '"',
    "'",
    '\t',
    '\u00A0',
    '😀',
    '12',
    'true',
    'null',
  ],
];
const SWITCHES = [
  'true',
  'true',
  'false',
  'yes',
  'no',
  'on',
  '1',
  '0',
  'True',
  '"true"',
  'y',
  '',
  'true # manual',
  '[true]',
];
const HOOKS = [
  '[]',
  '{}',
  '',
  'true',
  'false',
  'lint',
  '\n  PreToolUse:\n    - matcher: Nothing\n      hooks:\n        - type: command\n          command: "true"',
  '\n  PreToolUse:\n    - matcher: Nothing\n      command: "true"',
  '\n  PreToolUse:',
  '\n  PostToolUse:\n    - command: "true"',
  '\n  PermissionRequest: nothing',
];

const AGENT_FIELDS: Record<string, string[]> = {
  model: [
    'sonnet',
    'opus',
    'haiku',
    'inherit',
    'Opus',
    '"haiku"',
    'haiku # cheap',
    'claude-opus-5',
    'gpt-4',
    'default',
    '',
    '[opus]',
    '4',
  ],
  permissionMode: [
    'plan',
    'acceptEdits',
    'dontAsk',
    'default',
    'manual',
    'bypassPermissions',
    'Plan',
    'ask',
  ],
  memory: ['project', 'user', 'local', 'true', 'Project'],
  background: SWITCHES,
  mcpServers: ['[wiki]', '\n  - wiki', 'wiki', '[gone]', '{ wiki: true }'],
  hooks: HOOKS,
  color: ['red', '#ff0000', '"#ff0000"'],
  maxTurns: ['5', '0', 'many'],
  globs: ['[*.ts, *.js]', '**/*.ts', '*.md'],
  'allowed-tools': ['Read'],
};

const SKILL_FIELDS: Record<string, string[]> = {
  'disable-model-invocation': SWITCHES,
  'user-invocable': SWITCHES,
  'argument-hint': ['[file]', '[old] [new]', '<path>', '"[tag]"', '[a|b] [--flag]'],
  'allowed-tools': ['Read, Grep', 'Bash(git add:*), Bash(git status:*)'],
  when_to_use: ['When: asked', 'On request'],
  paths: ['src/**', '"**"', '["*.ts"]', '**/*.ts', ''],
  metadata: ['\n  version: 1.0', '\n\tteam: docs', '{ a: b }'],
};

function randomProse(random: Random): string {
  const words = random.some(WORDS, 1, 6);
  const marks = random.chance(0.5) ? random.some(MARKS, 1, 2) : [];
  return random.shuffled([...words, ...marks]).join(' ');
}

function randomText(random: Random): string {
  const [first, second] = [randomProse(random), randomProse(random)];
  if (random.chance(0.55)) return first;
  return random.pick([
    JSON.stringify(first),
    `"${first}"`,
    `'${first}'`,
    `"${first}" # why`,
    `${random.pick(['|', '>', '>-', '|-'])}\n  ${first}\n  ${second}`,
    `${first}\n  ${second}`,
    `${first}\n${second}`,
    `\n  ${first}`,
    `${first}:`,
    `${first}  `,
  ]);
}

function randomList(random: Random): string {
  const names = random.some([...TOOLS, ...PATTERNS], 1, 4);
  const quoted = names.map((name) => JSON.stringify(name));
  if (random.chance(0.45)) return names.join(', ');
  return random.pick([
    names.join(' '),
    names.join(','),
    `"${names.join(', ')}"`,
    `[${names.join(', ')}]`,
    `[${quoted.join(', ')}]`,
    `[${quoted.join(', ')}] # no more`,
    `[\n  ${quoted.join(',\n  ')}\n]`,
    quoted.join(', '),
    `${names.join(', ')} # never Bash`,
    ...['\n  - ', '\n- ', '\n\t- '].map((dash) => dash + names.join(dash)),
    `|\n  ${names.join('\n  ')}`,
    random.pick(['', '[]', '""', 'true', '\n  write: false']),
  ]);
}

function randomName(random: Random, name: string): string {
  if (random.chance(0.8)) return name;
  return random.pick([
    `"${name}"`,
    `${name} two`,
    `My_${name}`,
    `team:${name}`,
    `-${name}`,
    `${name} # ours`,
    `[${name}]`,
    `${name}<1>`,
    '',
  ]);
}

function randomFields(random: Random, kind: Kind, name: string): string[] {
  const others = Object.entries(kind === 'agent' ? AGENT_FIELDS : SKILL_FIELDS);
  const fields: [string, string, number][] = [
    ['name', randomName(random, name), kind === 'agent' ? 0.97 : 0.7],
    ['description', randomText(random), 0.95],
    ['tools', randomList(random), kind === 'agent' ? 0.7 : 0],
    ['disallowedTools', randomList(random), kind === 'agent' ? 0.35 : 0],
    ['tools', randomList(random), 0.02],
    ...others.map(([key, values]): [string, string, number] => [key, random.pick(values), 0.14]),
  ];
  const lines = fields
    .filter(([, , chance]) => random.chance(chance))
    .map(
      ([key, value]) =>
        `${key}${random.chance(0.98) ? ': ' : random.pick([':', ' : ', ':\t', ':  '])}${value}`,
    );
  const strays = random.chance(0.1)
    ? [random.pick(['# a comment', '', '# --- more', 'work in progress', '  indented: 1'])]
    : [];
  return random.chance(0.3) ? random.shuffled([...lines, ...strays]) : [...lines, ...strays];
}

export function randomFile(random: Random, kind: Kind, name: string): string {
  const opening = random.chance(0.93)
    ? '---'
    : random.pick(['\uFEFF---', '--- ', '\n---', '----', '---yaml', '---\u00A0']);
  const closing = random.chance(0.95) ? '---' : random.pick(['--- ', '----', '...', '']);
  const body = random.pick([
    'Do the job.',
    '# Title\n\nDo the job.',
    '',
    'First.\n\n---\n\nSecond.',
  ]);
  const text = [opening, ...randomFields(random, kind, name), closing, body, ''].join('\n');
  return random.chance(0.2) ? text.replaceAll('\n', '\r\n') : text;
}
