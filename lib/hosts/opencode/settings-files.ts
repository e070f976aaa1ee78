import * as z from 'zod';
import type { SettingsFile } from '../../model/configuration';
import { uncheckedFile } from '../../model/configuration';
import type { CheckedField, CheckedKey, Shape } from '../../model/field-spec';
import { MAP, modelled, SWITCH, TEXT, TEXTS } from '../../model/shapes';
import { jsonText } from '../../util/json';
import { AGENT_FIELDS, PERMISSION_FIELDS } from './fields';

export const USER_FOLDER = '~/.config/opencode';
export const COMMAND_FILE = /(?:^~\/\.config\/opencode|(?:^|\/)\.opencode)\/commands?\/(.+)\.md$/;
export const PROGRAM_FILE =
  /(?:^~\/\.config\/opencode|(?:^|\/)\.opencode)\/(?:plugin|tool)s?\/[^/]+\.[jt]s$/;

const agent = z.object({
  ...Object.fromEntries(
    AGENT_FIELDS.filter(({ key }) => !key.includes('.')).map(({ key, schema }) => [
      key,
      schema.optional(),
    ]),
  ),
  prompt: z.string().optional(),
  permissions: z.never().optional(),
});

const AGENTS: Shape = {
  schema: z.record(z.string(), agent),
  expected: 'each field of an agent with its own type',
};

export const CONFIG_KEYS: readonly CheckedField[] = [
  modelled(
    'agent',
    AGENTS,
    'Agents by name, with the fields of a header and a `prompt`. They merge with the files of that name.',
  ),
  ...PERMISSION_FIELDS,
  modelled('model', { ...TEXT, role: 'model' }, "The session's model, which sub-agents inherit."),
  modelled(
    'subagent_depth',
    { schema: z.int().min(0), expected: 'a whole number' },
    'How many levels of sub-agents there may be.',
    '1',
  ),
  modelled('skills', MAP, 'Further places for skills.'),
  modelled(
    'skills.paths',
    TEXTS,
    'Folders to search for skills, from the working directory or `~/`.',
  ),
  modelled('instructions', TEXTS, 'Further instruction files.'),
  modelled(
    'mcp',
    MAP,
    'MCP servers by name. Every agent gets their tools, unless a rule denies them.',
  ),
  modelled('experimental', MAP, 'Features that may still change.'),
  modelled('experimental.primary_tools', TEXTS, 'Tools that no sub-agent gets.'),
];

export const NO_PERMISSIONS: CheckedKey = {
  key: 'permissions',
  schema: z.never(),
  expected: '`permission` in its place',
};

export const COMMAND_KEYS: readonly CheckedField[] = [
  modelled('description', TEXT, 'Shown beside the command.'),
  modelled('agent', TEXT, 'The agent that runs it.', 'the current one'),
  modelled('model', { ...TEXT, role: 'model' }, 'The model that it runs on.', "the agent's"),
  modelled('variant', TEXT, 'A variant of that model.'),
  modelled('subtask', SWITCH, '`true` runs it in a sub-agent.'),
];

export const settingsFiles: readonly SettingsFile[] = [
  {
    role: 'settings',
    label: 'Settings',
    pattern: /(^|\/)opencode\.jsonc?$|^~\/\.config\/opencode\/config\.json$/,
    fields: [
      ...CONFIG_KEYS,
      ...AGENT_FIELDS.map((field) => ({ ...field, key: `agent.*.${field.key}` })),
    ],
    places: [
      { label: 'Project settings', path: 'opencode.json' },
      { label: 'User settings', path: `${USER_FOLDER}/opencode.json` },
    ],
    template: jsonText({ permission: { bash: { '*': 'ask', 'git status': 'allow' } } }),
  },
  uncheckedFile('Plugin or tool', PROGRAM_FILE),
  {
    role: 'extra',
    label: 'Command',
    pattern: COMMAND_FILE,
    fields: COMMAND_KEYS,
    places: [
      { label: 'Project command', path: '.opencode/commands/test.md' },
      { label: 'User command', path: `${USER_FOLDER}/commands/test.md` },
    ],
    template:
      '---\ndescription: Runs the tests.\n---\n\nRun the tests, and explain each failure.\n',
  },
];
