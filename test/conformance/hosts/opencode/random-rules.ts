// Permission rules as people write them, and calls to try under them.

import { type Question, questionAbout, type ToolCall } from '../../question';
import type { Random } from '../../random';

const ACTIONS = ['allow', 'ask', 'deny', 'deny'];
const KEYS = [
  '"*"',
  'read',
  'edit',
  'edit',
  'bash',
  'bash',
  'grep',
  'glob',
  'webfetch',
  'skill',
  'task',
  'todowrite',
  'write',
  'Bash',
  '"web*"',
  '"?ead"',
  'external_directory',
];
const PATH_PATTERNS = [
  '*',
  '*',
  'src/*',
  '*.md',
  'docs/*.md',
  '**/t/*',
  './src/*',
  '*.env',
  'src/?.ts',
];
const PATTERNS: Record<string, string[]> = {
  read: PATH_PATTERNS,
  edit: PATH_PATTERNS,
  bash: ['*', '*', 'echo *', 'echo', 'git *', 'git status*', 'ls*', 'cat *', '* > *', 'rm *'],
  task: ['*', 'general'],
  grep: ['*', 'key*'],
};

export function randomPermission(random: Random): string {
  if (random.chance(0.08)) return random.pick([...ACTIONS, 'no', '', '[edit]']);
  const lines = [...new Set(random.some(KEYS, 1, 4))].map((key) => {
    const patterns = random.chance(0.6) ? PATTERNS[key] : undefined;
    if (!patterns) return `\n  ${key}: ${random.pick(ACTIONS)}`;
    const rules = [...new Set(random.some(patterns, 1, 3))].map(
      (pattern) => `\n    "${pattern}": ${random.pick(ACTIONS)}`,
    );
    return `\n  ${key}:${rules.join('')}`;
  });
  return lines.join('');
}

export function randomSwitches(random: Random): string {
  const names = random.some(
    ['"*"', 'write', 'edit', 'patch', 'bash', 'read', 'Bash', 'task', 'webfetch', 'apply_patch'],
    1,
    3,
  );
  return [...new Set(names)]
    .map((name) => `\n  ${name}: ${random.pick(['true', 'false', 'false'])}`)
    .join('');
}

const FILES = [
  'src/a.ts',
  'src/t/b.ts',
  'docs/api/a.md',
  'README.md',
  '.env',
  'app.env.local',
  '.env.example',
];
const COMMANDS = [
  'echo',
  'echo hi',
  'echo hi > notes.txt',
  'git status',
  'git status --short',
  'ls',
  'ls src | cat',
  'cd src && ls',
  'X=1 echo hi',
  'echo $(ls)',
  'cat README.md; echo done',
  'rm -f gone.txt',
  'echo "a b" 2>&1',
  'cat ~/notes.txt',
  'head ~/notes.txt',
  'cp README.md ~/copy.md',
  'cat $HOME/notes.txt',
];

function randomCall(random: Random, index: number): ToolCall {
  const filePath = random.pick(FILES);
  return random.pick<ToolCall>([
    { tool: 'read', args: { filePath, offset: 1, limit: index + 1 } },
    { tool: 'read', args: { filePath: '/case/home/notes.txt', limit: index + 1 } },
    { tool: 'write', args: { filePath, content: `${index}\n` } },
    { tool: 'grep', args: { pattern: `${random.pick(['key', 'total'])}${index}` } },
    ...random
      .some(COMMANDS, 3, 3)
      .map((command) => ({ tool: 'bash', args: { command, timeout: 5000 + index } })),
  ]);
}

export function randomCalls(random: Random): Question {
  const header = (): string =>
    `---\ndescription: Checks.\n${random.chance(0.3) ? `tools:${randomSwitches(random)}\n` : ''}permission:${randomPermission(random).replace(/^(?!\n).*/, ' ask')}\n---\nDo the job.\n`;
  const files: Question['files'] = {
    ...Object.fromEntries([...FILES, '~/notes.txt'].map((path) => [path, 'Text.\n'])),
    '.opencode/agents/checker.md': header(),
    // With a second level, it is the rules that decide a call to `task`.
    '~/.config/opencode/opencode.json': '{ "subagent_depth": 2 }',
    '.opencode/skills/notes/SKILL.md': '---\nname: notes\ndescription: Notes.\n---\nText.\n',
  };
  if (random.chance(0.4)) files['~/.config/opencode/agents/checker.md'] = header();
  if (random.chance(0.4))
    files['.opencode/opencode.json'] = JSON.stringify({
      permission: { [random.pick(['edit', 'bash', 'read'])]: random.pick(ACTIONS) },
    });
  const calls = Array.from({ length: 20 }, (_, index) => randomCall(random, index));
  return questionAbout(files, { spawns: ['checker'], calls, approves: true });
}
