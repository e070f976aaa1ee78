import * as z from 'zod';
import type { SettingsFile } from '../../model/configuration';
import { uncheckedFile } from '../../model/configuration';
import type { CheckedField } from '../../model/field-spec';
import { ANY, COUNT, MAP, modelled, SWITCH, TEXT, TEXTS } from '../../model/shapes';
import { SESSION_FIELDS, SHARED_FIELDS } from './fields';
import { EFFORTS } from './models';

export const USER_CONFIG = '~/.codex/config.toml';
export const SKILL_POLICY_FILE = /(^|\/)\.(agents|codex)\/skills\/(.+\/)?agents\/openai\.yaml$/;
export const PLUGIN_MANIFEST = /(^|\/)\.(codex|claude|cursor)-plugin\/plugin\.json$/;

export const AGENT_SETTINGS: readonly CheckedField[] = [
  modelled('agents.enabled', SWITCH, '`false` turns off every sub-agent.', 'they are on'),
  modelled(
    'agents.max_concurrent_threads_per_session',
    COUNT,
    'How many sub-agents may run at once.',
    '3',
  ),
  modelled('agents.max_threads', COUNT, 'An older name for the same limit.'),
  modelled(
    'agents.max_depth',
    { schema: z.int(), expected: 'a whole number' },
    'How deep sub-agents nest, in a session on an older model. On any other it is ignored.',
    '1',
  ),
  modelled(
    'agents.default_subagent_model',
    { ...TEXT, role: 'model' },
    "The model of a call that names none. A role's own beats it.",
    "the parent's",
  ),
  modelled(
    'agents.default_subagent_reasoning_effort',
    { ...TEXT, choices: EFFORTS, evidence: 'documented' },
    'The same for the effort.',
  ),
  modelled(
    'agents.interrupt_message',
    { ...ANY, evidence: 'documented' },
    'Whether an interrupted sub-agent is told so.',
  ),
  modelled(
    'agents.job_max_runtime_seconds',
    { ...ANY, evidence: 'documented' },
    'How long a job may run.',
  ),
];

/** The keys of a table `[agents.<name>]`. Any other there is ignored. */
export const TABLE_KEYS: readonly CheckedField[] = [
  modelled('description', TEXT, "The role's description, unless its file has one."),
  modelled(
    'config_file',
    TEXT,
    "The role's file, from the folder of this one.",
    "a weaker layer's file of this name",
  ),
  modelled('nickname_candidates', TEXTS, 'Names under which it is shown while it runs.'),
];

export const CONFIG_KEYS: readonly CheckedField[] = [
  ...SHARED_FIELDS,
  ...SESSION_FIELDS,
  ...AGENT_SETTINGS,
  modelled(
    'features.omit_skill_descriptions',
    SWITCH,
    '`false` shows the model the description of each skill.',
    'it sees only names and paths',
  ),
  modelled(
    'project_doc_max_bytes',
    { schema: z.int().min(0), expected: 'a whole number' },
    "How much of the project's instruction files is read.",
    '32,768',
  ),
  modelled(
    'project_doc_fallback_filenames',
    TEXTS,
    'Names to read where a folder has no `AGENTS.md`.',
  ),
];

const PRODUCTS = ['codex', 'chatgpt', 'atlas'];

export const SKILL_POLICY_KEYS: readonly CheckedField[] = [
  modelled(
    'policy',
    { schema: MAP.schema.nullable(), expected: 'a map' },
    'Who may start the skill, and where.',
  ),
  modelled(
    'policy.allow_implicit_invocation',
    { schema: z.boolean().nullable(), expected: '`true` or `false`, without quotes' },
    '`false` keeps the skill from the model, so that only `$name` starts it.',
    'the model may start it',
  ),
  modelled(
    'policy.products',
    {
      schema: z.array(z.enum(PRODUCTS.flatMap((name) => [name, name.toUpperCase()]))),
      expected: 'a list such as `[codex]`',
      choices: PRODUCTS,
    },
    'The products that load the skill. A list without `codex` skips it.',
    'every product',
  ),
  modelled(
    'interface',
    { schema: MAP.schema.nullable(), expected: 'a map' },
    'How the skill is shown.',
  ),
  ...Object.entries({
    display_name: 'Its name in the picker.',
    short_description: 'One line for the picker.',
    default_prompt: 'The text that picking it starts with.',
    icon_small: 'The path of a small icon.',
    icon_large: 'The path of a large icon.',
    brand_color: 'A colour, as `#rrggbb`.',
  }).map(([key, description]) =>
    modelled(
      `interface.${key}`,
      {
        schema: z.union([z.string(), z.number(), z.boolean()]).nullable(),
        expected: 'text',
        evidence: 'source',
      },
      description,
    ),
  ),
  modelled(
    'dependencies',
    {
      schema: z.object({ tools: z.array(z.object({})).nullish() }).nullable(),
      expected: 'a map with a list `tools`',
      evidence: 'source',
    },
    'The MCP servers that the skill needs.',
  ),
];

const HOOKS_FILE = /(^|\/)\.codex\/hooks\.json$/;
export const RULES_FILE = /(^|\/)\.codex\/rules\/[^/]+\.rules$/;

export const settingsFiles: readonly SettingsFile[] = [
  {
    role: 'settings',
    label: 'Settings',
    pattern: /(^|\/)\.codex\/config\.toml$/,
    fields: [
      ...CONFIG_KEYS,
      ...TABLE_KEYS.map((field) => ({ ...field, key: `agents.*.${field.key}` })),
    ],
    places: [
      { label: 'Project settings', path: '.codex/config.toml' },
      { label: 'User settings', path: USER_CONFIG },
    ],
    template:
      'sandbox_mode = "workspace-write"\n\n[agents]\nmax_concurrent_threads_per_session = 3\n',
  },
  {
    role: 'extra',
    label: "A skill's openai.yaml",
    pattern: SKILL_POLICY_FILE,
    fields: SKILL_POLICY_KEYS,
    places: [
      { label: "A skill's openai.yaml", path: '.codex/skills/release-notes/agents/openai.yaml' },
    ],
    manualOnlyAt: 'agents/openai.yaml',
    template: 'policy:\n  allow_implicit_invocation: false\n',
    borrowed: true,
  },
  uncheckedFile('Hooks', HOOKS_FILE),
  uncheckedFile('Command rules', RULES_FILE),
  {
    role: 'extra',
    label: 'Plugin manifest',
    pattern: PLUGIN_MANIFEST,
    fields: [],
    places: [],
    template: '',
    borrowed: true,
  },
];
