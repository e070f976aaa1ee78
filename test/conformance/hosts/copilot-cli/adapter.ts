import type { Kind } from '@/lib/model/declaration';
import type { Adapter } from '../../adapter';
import { questionAbout } from '../../question';
import { BODIES, randomFile, SKILL_FIELDS, SWITCHES, type Vocabulary } from '../../random-headers';

const TOOLS =
  `read search edit execute web agent todo Read Grep Glob Write Edit Bash Task WebFetch Skill LS view create
  bash task sql apply_patch rg codebase editFiles createFile runCommands read/readFile edit/editFiles search/codebase x/edit
  read/* terminal read_file READ_FILE grep_search wiki/get wiki/* wiki-put wiki get mcp__wiki__get gone/get * all`.split(
    /\s+/,
  );

const VOCABULARY: Vocabulary = {
  lists: { tools: 0.75, disallowedTools: 0.1 },
  entries: [...TOOLS, 'Bash(git diff:*)', 'Agent(a, b)'],
  bracketed: 0.3,
  chanceOfField: 0.08,
  agent: {
    model: [
      'sonnet',
      'inherit',
      'auto',
      'Auto',
      'gpt-5.4',
      'gpt-5',
      'GPT-5.4',
      'Claude Sonnet 4.6',
      '[gpt-5.4, sonnet]',
      '[]',
      '""',
      '',
      '4',
    ],
    'model-policy': ['required', 'preferred', 'Required'],
    'reasoning-effort': ['high', '3'],
    'disable-model-invocation': SWITCHES,
    infer: SWITCHES,
    'user-invocable': SWITCHES,
    skills: ['[notes]', 'notes', '[]'],
    'include-custom-instructions': ['true', 'yes'],
    'mcp-servers': ['', '{}', '[wiki]', '\n  wiki:\n    command: "true"'],
    hooks: ['{}', '[]', ''],
    github: ['{}', 'true'],
    target: ['vscode', '2026-01-01', '!custom x'],
    '<<': ['{ tools: [read] }'],
  },
  skill: SKILL_FIELDS,
  bodies: BODIES,
};

export const copilotCliAdapter: Adapter = {
  hostId: 'copilot-cli',
  describe({ kind, modelInvocable, userInvocable, description }) {
    return (kind === 'agent' ? modelInvocable : userInvocable) ? description : null;
  },
  runsSomething: (text) => /^\s*(hooks|mcp-servers)\s*:/m.test(text),
  randomDefinition(random, name) {
    const [kind, path] = random.pick<[Kind, string]>([
      ['agent', `.github/agents/${name}.agent.md`],
      ['agent', `.github/agents/team/${name}.md`],
      ['agent', `.claude/agents/${name}.md`],
      ['agent', `~/.copilot/agents/${name}.md`],
      ['skill', `.github/skills/${name}/SKILL.md`],
      ['skill', random.pick([`.agents/skills/${name}/SKILL.md`, `.claude/commands/${name}.md`])],
    ]);
    const options = { mcpTools: ['wiki/get', 'wiki/put'] };
    return questionAbout(
      { [path]: randomFile(random, VOCABULARY, kind, name) },
      { options, spawns: 'all' },
    );
  },
};
