import type { Adapter } from '../../adapter';
import { questionAbout } from '../../question';
import { BODIES, randomFile, SKILL_FIELDS, type Vocabulary } from '../../random-headers';

const TOOLS =
  `read_file read_file glob grep_search list_directory write_file replace run_shell_command web_fetch
  google_web_search activate_skill search_file_content read_many_files invoke_agent write_todos complete_task
  mcp_wiki_get mcp_wiki_* mcp_* mcp_gone_get * ask_user`.split(/\s+/);
const WRONG_TOOLS = [
  'Read',
  'mcp__wiki__get',
  'mcp_wiki',
  'run_shell_command(git)',
  'read_*',
  'list_background_processes',
];

const VOCABULARY: Vocabulary = {
  lists: { tools: 0.7 },
  entries: [...TOOLS, ...TOOLS, ...TOOLS, ...WRONG_TOOLS],
  bracketed: 0.8,
  chanceOfField: 0.08,
  agent: {
    model: [
      'pro',
      'flash',
      'flash-lite',
      'inherit',
      'Inherit',
      'sonnet',
      'gemini-2.5-pro',
      '""',
      '',
      '4',
      'none',
      '[pro]',
    ],
    max_turns: ['5', '5', '0', '"5"', '1.5', '0x10', '1_0', '1e1'],
    timeout_mins: ['3', '-1', ''],
    temperature: ['0.2', '.5', 'low', '1e-1', '.nan'],
    kind: ['local', 'local', 'Local', 'remote'],
    display_name: ['Log reader', '2026-01-01', 'yes', '~'],
    mcp_servers: ['{}', '[wiki]', '\n  wiki: true'],
    color: ['red'],
    '<<': ['{ max_turns: 3 }', '{ tools: [glob] }'],
  },
  skill: {
    ...SKILL_FIELDS,
    Name: ['other'],
    metadata: ['\n  description: inner', '\n\tteam: docs', '{ a: b }'],
  },
  bodies: [
    ...BODIES,
    'Do the job.',
    'Do the job.',
    ...['query', 'HOME', 'a.b'].map((word) => `Use $\{${word}}.`),
  ],
};

export const geminiCliAdapter: Adapter = {
  hostId: 'gemini-cli',
  // Only a headless session can be run here.
  prepared: (question) => ({ ...question, options: { ...question.options, headless: true } }),
  describe: ({ status, description }) => (status === 'active' ? description : null),
  isSameModel: (ours, real) => ours === real || ours.startsWith('auto'),
  runsSomething: (text) => /mcp_servers|agent_card/.test(text),
  randomDefinition(random, name) {
    const kind = random.chance(0.65) ? 'agent' : 'skill';
    const path = kind === 'agent' ? `agents/${name}.md` : `skills/${name}/SKILL.md`;
    const files = {
      [`${random.pick(['.gemini', '~/.gemini'])}/${path}`]: randomFile(
        random,
        VOCABULARY,
        kind,
        name,
      ),
    };
    const options = { mcpTools: ['mcp_wiki_get', 'mcp_wiki_put'] };
    return questionAbout(files, { options, request: { parentMode: 'yolo' }, spawns: 'all' });
  },
  widestRequest: { parentMode: 'yolo' },
};
