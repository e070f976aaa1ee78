import { BODIES, SKILL_FIELDS, SWITCHES, type Vocabulary } from '../../random-headers';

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

export const VOCABULARY: Vocabulary = {
  lists: { tools: 0.7, disallowedTools: 0.35 },
  entries: [...TOOLS, ...PATTERNS],
  bracketed: 0,
  chanceOfField: 0.14,
  agent: AGENT_FIELDS,
  skill: SKILL_FIELDS,
  bodies: BODIES,
};
