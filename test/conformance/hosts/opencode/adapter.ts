import type { Traits } from '@/lib/hosts/opencode/options';
import type { Kind } from '@/lib/model/declaration';
import type { Adapter } from '../../adapter';
import { questionAbout } from '../../question';
import type { Random } from '../../random';
import { BODIES, randomFile, SKILL_FIELDS, SWITCHES, type Vocabulary } from '../../random-headers';
import { randomCalls, randomPermission, randomSwitches } from './random-rules';

function vocabularyFor(random: Random): Vocabulary {
  const often = (value: string): string[] => Array(12).fill(value);
  return {
    lists: { tools: 0.05, disallowedTools: 0.1 },
    entries: ['read', 'grep', 'Read', 'Bash'],
    bracketed: 0,
    chanceOfField: 0.08,
    extra: [
      [
        'permission',
        random.pick([
          ...often(randomPermission(random)),
          '\n  *: deny',
          '\n\tedit: deny',
          '{ edit: deny }',
          '\n  webfetch:\n    "*": deny',
        ]),
        0.6,
      ],
      [
        'tools',
        random.pick([...often(randomSwitches(random)), '\n  bash: no', '{ write: false }', '{}']),
        0.3,
      ],
    ],
    agent: {
      mode: ['subagent', 'subagent', 'primary', 'all', 'Subagent', 'agent'],
      model: [
        'acme/large',
        'acme/gpt-5',
        'acme/gpt-4.1',
        'acme/gpt-oss',
        'sonnet',
        'inherit',
        '""',
        '',
        '4',
      ],
      color: ['accent', '"#ff0000"', '#ff0000', 'blue', '"#f00"'],
      temperature: ['0.2', '.5', '"0.2"', '1e-1', '.inf'],
      steps: ['5', '0', '010', '1:30', '1.5'],
      disable: SWITCHES,
      hidden: ['true', 'yes'],
      prompt: ['Be brief.', '[a]'],
      permissions: ['\n  edit: deny'],
      updated: ['2026-01-01', 'https://docs.example', '!custom x'],
    },
    skill: SKILL_FIELDS,
    bodies: BODIES,
  };
}

export const openCodeAdapter: Adapter = {
  hostId: 'opencode',
  describe({ kind, modelInvocable, description, traits }) {
    if (!modelInvocable) return null;
    return kind === 'agent' ? ((traits as Traits).description ?? '') : description;
  },
  // The header's language is the rest of its first line.
  runsSomething: (text) => /^\uFEFF?---[ \t]*j/i.test(text),
  randomDefinition(random, name) {
    const [kind, path] = random.pick<[Kind, string]>([
      ['agent', `.opencode/agents/${name}.md`],
      ['agent', `.opencode/agent/team/${name}.md`],
      ['agent', `~/.config/opencode/agents/${name}.md`],
      [
        'skill',
        `${random.pick(['.opencode/skills', '.claude/skills', '~/.agents/skills/team'])}/${name}/SKILL.md`,
      ],
    ]);
    // Of two files with the same text only one is repaired, so each ends in its name.
    const text = `${randomFile(random, vocabularyFor(random), kind, name)}# ${name}\n`;
    return questionAbout({ [path]: text }, { spawns: 'all' });
  },
  randomCalls,
};
