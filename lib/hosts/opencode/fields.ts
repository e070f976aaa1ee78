import * as z from 'zod';
import type { Kind } from '../../model/declaration';
import type { CheckedField, CheckedKey, FieldSpec, Shape } from '../../model/field-spec';
import { COUNT, MAP, modelled, NUMBER, oneOf, SWITCH, TEXT } from '../../model/shapes';
import { ACTIONS } from './permission-map';
import { permissionFor } from './tools';

const action = z.enum(ACTIONS);
const actionOrPatterns = z.union([action, z.record(z.string(), action)]);

const ACTION: Shape = oneOf(ACTIONS);
const RULES: Shape = {
  schema: actionOrPatterns,
  expected: '`allow`, `ask` or `deny`, or a map of patterns to those',
  choices: ACTIONS,
};

const THEME_COLOURS = ['primary', 'secondary', 'accent', 'success', 'warning', 'error', 'info'];

function permissionKey(
  key: string,
  shape: Shape,
  description: string,
  whenAbsent = '`allow`',
): CheckedField {
  return modelled(`permission.${key}`, shape, description, whenAbsent);
}

/** An agent and a settings file both take these. */
export const PERMISSION_FIELDS: readonly CheckedField[] = [
  modelled(
    'permission',
    {
      schema: z.union([action, MAP.schema]),
      expected: 'a map of tools to `allow`, `ask` or `deny`',
      role: 'permission-map',
      choices: ACTIONS,
      limitTo: permissionFor,
    },
    'Rules by tool, and by pattern within a tool. The last rule that matches decides, so `"*": deny` belongs first.',
    'every tool, with no question asked',
  ),
  permissionKey(
    'read',
    RULES,
    'Reading, by path from the root of the repository.',
    '`allow`, and `ask` for a `.env` file',
  ),
  permissionKey(
    'edit',
    RULES,
    'The tools `edit`, `write` and `apply_patch`, by path. It does not bind the shell.',
  ),
  permissionKey('bash', RULES, 'The shell, by command. Every command of a line must pass.'),
  permissionKey('glob', RULES, 'Finding files.'),
  permissionKey('grep', RULES, 'Searching in files.'),
  permissionKey('webfetch', ACTION, 'Fetching a page. It takes no patterns.'),
  permissionKey('websearch', ACTION, 'Searching the web. It takes no patterns.'),
  permissionKey('skill', RULES, 'Loading a skill, by its name.'),
  permissionKey('task', RULES, 'Starting a sub-agent, by its name.', '`deny` for a sub-agent'),
  permissionKey('todowrite', ACTION, 'Keeping a list of tasks.', '`deny` for a sub-agent'),
  permissionKey('lsp', RULES, 'Asking a language server.'),
  permissionKey('external_directory', RULES, 'Any path outside the project.', '`ask`'),
  permissionKey('question', ACTION, 'Asking you a question.', '`deny`'),
  permissionKey('doom_loop', ACTION, 'Repeating one call.', '`ask`'),
  modelled(
    'tools',
    {
      schema: z.record(z.string(), z.boolean()),
      expected: 'a map of tools to `true` or `false`',
      role: 'tool-switches',
      choices: ['true', 'false'],
    },
    'An older form of `permission`. `false` denies a tool; `true` is no allowlist. A list here stops OpenCode from starting.',
  ),
];

/** Any other key of `permission`, such as a server's tool. */
export const OTHER_RULES: CheckedKey = {
  key: 'permission',
  schema: z.union([action, z.record(z.string(), actionOrPatterns)]),
  expected: `${RULES.expected} for each tool`,
};

export const AGENT_FIELDS: readonly CheckedField[] = [
  modelled(
    'description',
    { ...TEXT, role: 'description' },
    'The main agent reads all of this to decide whether to delegate.',
    'a stock line that says that only you should call it',
  ),
  modelled(
    'mode',
    oneOf(['subagent', 'primary', 'all']),
    "`primary` leaves it out of the model's list.",
    '`all`',
  ),
  ...PERMISSION_FIELDS,
  modelled(
    'model',
    { ...TEXT, role: 'model' },
    '`provider/model`. There are no aliases, and no `inherit`.',
    "its parent's model",
  ),
  modelled('variant', TEXT, 'A variant of its model.'),
  modelled(
    'steps',
    COUNT,
    'From this step on it is told to stop. Its tools still work.',
    'no limit',
  ),
  modelled('maxSteps', COUNT, 'An older name for `steps`.'),
  modelled('temperature', NUMBER, 'Passed to the model.', "the model's own"),
  modelled('top_p', NUMBER, 'Passed to the model.', "the model's own"),
  modelled(
    'color',
    {
      schema: z.union([z.string().regex(/^#[\da-f]{6}$/i), z.enum(THEME_COLOURS)]),
      expected: 'a quoted `"#rrggbb"`, or a colour of the theme such as `accent`',
      role: 'display',
      choices: THEME_COLOURS,
    },
    'Its colour in the terminal. A word such as `blue` stops OpenCode from starting.',
  ),
  modelled('disable', SWITCH, '`true` removes the agent, built-in or not.', 'it is on'),
  modelled(
    'hidden',
    SWITCH,
    '`true` takes it out of the `@` menu. The model is still offered it.',
    'it is shown',
  ),
  modelled('options', MAP, "Options for the model's provider. Any unknown key is sent there too."),
];

const NAME = modelled(
  'name',
  { ...TEXT, role: 'name' },
  'What the main agent calls it.',
  'its path below `agents/`',
);

export const fields: Record<Kind, readonly FieldSpec[]> = {
  agent: [NAME, ...AGENT_FIELDS],
  skill: [
    {
      ...NAME,
      required: true,
      description: 'What the model loads, and you type after `/`. Any text will do.',
      whenAbsent: 'the file is skipped',
    },
    modelled(
      'description',
      { ...TEXT, role: 'description' },
      'The model chooses a skill by this. It is listed whole.',
      'no entry in the list of skills',
    ),
  ],
};
