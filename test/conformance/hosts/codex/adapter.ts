import type { Adapter } from '../../adapter';
import { questionAbout } from '../../question';
import { BODIES, randomFile, SKILL_FIELDS, type Vocabulary } from '../../random-headers';
import { randomRole } from './random-roles';

const VOCABULARY: Vocabulary = {
  lists: {},
  entries: ['Read'],
  bracketed: 0,
  chanceOfField: 0.12,
  agent: {},
  skill: {
    ...SKILL_FIELDS,
    metadata: [
      '\n  short-description: Short',
      '\n  short-description: [a]',
      '\n\tteam: docs',
      '{ a: b }',
      '{"a": 1}',
      '',
      'null',
      'text',
    ],
    license: ['MIT', 'See: the file', '@all'],
  },
  bodies: BODIES,
};

const POLICIES = [
  ...['false', 'False', 'true', 'no', '"false"', ''].map(
    (value) => `policy:\n  allow_implicit_invocation: ${value}\n`,
  ),
  ...['[codex]', '[chatgpt]', '[]', '[other]', 'codex'].map(
    (value) => `policy:\n  products: ${value}\n`,
  ),
  ...['Short', 'Use for: logs', '[a]', '1'].map(
    (value) =>
      `interface:\n  short_description: ${value}\npolicy:\n  allow_implicit_invocation: false\n`,
  ),
];

export const codexAdapter: Adapter = {
  hostId: 'codex',
  builtInNames: ['default', 'explorer', 'worker'],
  describe: ({ status, description }) => (status === 'active' ? description : null),
  runsSomething: (text) => /^\W*(mcp_servers|hooks)\W/m.test(text),
  randomDefinition(random, name) {
    if (random.chance(0.55)) {
      const folder = random.pick(['.codex/agents', '.codex/agents/team', '~/.codex/agents']);
      return questionAbout(
        { [`${folder}/${name}.toml`]: randomRole(random, name) },
        { spawns: 'all' },
      );
    }
    const folder = `${random.pick(['.agents/skills', '.codex/skills', '~/.agents/skills/team'])}/${name}`;
    const files = { [`${folder}/SKILL.md`]: randomFile(random, VOCABULARY, 'skill', name) };
    if (random.chance(0.2)) files[`${folder}/agents/openai.yaml`] = random.pick(POLICIES);
    return questionAbout(files, { spawns: 'all' });
  },
};
