// Permission rules, and calls to try under them.

import { type Question, questionAbout, type ToolCall } from '../../question';
import type { Random } from '../../random';

const FILES = [
  'a.txt',
  'notes.md',
  'src/app.ts',
  'src/deep/key.pem',
  'docs/guide.md',
  'vault/k.txt',
  '.env',
  'app/dist/out.js',
];
const NEW_FILES = [
  'new.txt',
  'docs/new.md',
  'src/new.ts',
  'dist/new.js',
  '.claude/new.md',
  '.vscode/new.json',
  '~/new.txt',
];
const OUTSIDE = '~/outside.txt';

const RULES = [
  ...[
    'Bash',
    'Edit',
    'Write',
    'Read',
    'WebFetch',
    'Bash(*)',
    'mcp__wiki',
    'mcp__wiki__get',
    'mcp__*',
  ],
  ...[
    'rm *',
    'git *',
    'git push *',
    'git diff:*',
    'npm test',
    'npm run *',
    'npm:*',
    'touch *',
    'cat *',
    'echo *',
    'ls*',
    '* --version',
    'mkdir *',
    'cp *',
    'mv *',
    'sed *',
    'find *',
    'curl *',
  ].map((pattern) => `Bash(${pattern})`),
  ...[
    '.env',
    './.env',
    '*.pem',
    'src/**',
    '/src/**',
    'docs',
    'vault/**',
    '**/*.md',
    'dist/**',
    '~/*.txt',
    '/a.txt',
    '*.TXT',
    '!notes.md',
  ].flatMap((path) => [`Read(${path})`, `Edit(${path})`]),
  ...[
    'Write(docs/**)',
    'WebFetch(domain:shop.example)',
    'WebFetch(domain:*.shop.example)',
    'WebFetch(shop.example)',
  ],
];

const COMMANDS = [
  ...[
    'ls',
    'ls -la src',
    'pwd',
    'echo hi',
    'echo "a b"',
    'git status',
    'git diff',
    'git log --oneline -5',
    'git branch',
    'git branch new',
    'git push origin main',
    'git commit -m "a b"',
    'git -C . push',
  ],
  ...[
    'npm test',
    'npm run lint',
    'npm install',
    'node --version',
    'node x.js',
    'python3 --version',
    'env',
    'date',
    'curl https://shop.example',
    'bash -c "rm x"',
    'find . -name "*.ts"',
    'find . -name x -delete',
  ],
  ...[
    'cat OLD',
    'head -n 2 OLD',
    'wc -l OLD',
    'grep one OLD',
    'grep -r one .',
    'sed -n 1p OLD',
    'sort OLD',
    'awk 1 OLD',
    'wc -l < OLD',
    'cat OLD | sort | uniq',
    'cat *.txt',
    'diff OLD OLD',
  ],
  ...[
    'touch NEW',
    'mkdir -p NEW.d',
    'rm -f NEW',
    'rm -f *.tmp',
    'cp OLD NEW',
    'cp -r OLD NEW',
    'mv NEW NEW',
    'sed -i s/x/y/ OLD',
    'echo hi > NEW',
    'echo hi >> NEW',
    'echo hi | tee NEW',
  ],
];
const FORMS = [
  'X && Y',
  'X; Y',
  'X || Y',
  'X | head',
  'X 2>&1',
  'X 2>/dev/null',
  'timeout 5 X',
  'FOO=1 X',
  'NODE_ENV=test X',
  'echo $(X)',
  '(X)',
  'X\nY',
  'sudo X',
  'cd src && X',
  'X $FOO',
];

function randomCommand(random: Random): string {
  const simple = (): string =>
    random
      .pick(COMMANDS)
      .replace(/OLD/g, () => random.pick([...FILES, OUTSIDE]))
      .replace(/NEW/g, () => random.pick(NEW_FILES));
  return random.chance(0.6) ? simple() : random.pick(FORMS).replace(/\b[XY]\b/g, simple);
}

function randomCall(random: Random): ToolCall {
  if (random.chance(0.7)) return { tool: 'Bash', args: { command: randomCommand(random) } };
  const url = `https://${random.pick(['shop.example', 'eu.shop.example', 'other.example'])}/`;
  return random.pick<ToolCall>([
    { tool: 'Read', args: { file_path: random.pick([...FILES, OUTSIDE]) } },
    { tool: 'Read', args: { file_path: random.pick(FILES) } },
    {
      tool: 'Write',
      args: {
        file_path: random
          .pick(NEW_FILES)
          .replace('new', `w${random.some([1, 2, 3, 4], 6, 6).join('')}`),
        content: 'new\n',
      },
    },
    { tool: 'WebFetch', args: { url, prompt: 'Sum it up.' } },
    { tool: 'mcp__wiki__get', args: {} },
  ]);
}

export function randomCalls(random: Random): Question {
  const permissions = {
    allow: random.some(RULES, 0, 6),
    ask: random.some(RULES, 0, 2),
    deny: random.some(
      RULES.filter((rule) => !/^Bash(\(\*\))?$/.test(rule)),
      0,
      3,
    ),
  };
  const mode = random.pick(['default', 'default', 'acceptEdits', 'dontAsk', 'plan']);
  const files = {
    ...Object.fromEntries([...FILES, OUTSIDE].map((path) => [path, 'one\n'])),
    '.claude/settings.json': JSON.stringify({ permissions }),
    '.claude/agents/worker.md': `---\nname: worker\ndescription: Works.\npermissionMode: ${mode}\n---\nWork.\n`,
  };
  return questionAbout(files, {
    options: { mcpTools: ['mcp__wiki__get'] },
    request: random.chance(0.1) ? { parentMode: 'bypassPermissions' } : {},
    spawns: ['worker'],
    calls: Array.from({ length: 20 }, () => randomCall(random)),
  });
}
