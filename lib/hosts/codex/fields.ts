import * as z from 'zod';
import type { Kind } from '../../model/declaration';
import type { CheckedField, FieldSpec, Shape } from '../../model/field-spec';
import { ANY, MAP, modelled, oneOf, SWITCH, TEXT } from '../../model/shapes';
import { codeList } from '../../util/wording';
import { EFFORTS } from './models';
import { SANDBOX_MODES } from './options';

export const NAME_LENGTH = 64;
export const LISTED_LENGTH = 1024;

const TABLE: Shape = { ...MAP, expected: 'a table' };
const PARENTS = "Checked, and then ignored: a sub-agent always has its parent's.";

export const NICKNAMES: Shape = {
  schema: z
    .array(
      z
        .string()
        .trim()
        .regex(/^[\w -]+$/),
    )
    .min(1)
    .refine((names) => new Set(names).size === names.length),
  expected: 'a list of distinct names, of ASCII letters, digits, spaces, `-` and `_`',
};

const APPROVAL_POLICIES = ['untrusted', 'on-failure', 'on-request', 'never'];

/** A role's file is a layer of `config.toml`, so both take these. */
export const SHARED_FIELDS: readonly CheckedField[] = [
  modelled(
    'model',
    { ...TEXT, role: 'model' },
    "A model id, sent as written. It decides an agent's tools, and a role's beats the call's.",
    "its parent's model",
  ),
  modelled(
    'model_reasoning_effort',
    {
      schema: z.string().min(1),
      expected: 'an effort, such as `medium`',
      role: 'reasoning',
      choices: EFFORTS,
    },
    'How hard the model thinks. An effort that its model lacks fails every call.',
    "its parent's effort",
  ),
  modelled(
    'model_reasoning_summary',
    oneOf(['auto', 'concise', 'detailed', 'none']),
    'How much of its reasoning it sums up.',
  ),
  modelled('model_verbosity', oneOf(['low', 'medium', 'high']), 'How long its answers are.'),
  modelled('personality', oneOf(['none', 'friendly', 'pragmatic']), 'Its tone.'),
  modelled('service_tier', { ...ANY, evidence: 'source' }, 'The tier of service that it asks for.'),
  modelled('features', TABLE, 'Switches. In a role, only a few can be turned off, and none on.'),
  modelled(
    'features.shell_tool',
    SWITCH,
    '`false` takes away the shell, and with it the only way to read a text file. `apply_patch` stays.',
    'it has a shell',
  ),
  modelled('skills', TABLE, 'Settings for skills.'),
  modelled(
    'skills.config',
    {
      schema: z.array(
        z.object({
          enabled: z.boolean(),
          name: z.string().optional(),
          path: z.string().optional(),
        }),
      ),
      expected: 'tables that each have `enabled`, and a `name` or a `path`',
    },
    "`enabled = false` turns off a skill by `name` or `path`: in a role, or in your own settings. In a project's settings it does nothing.",
  ),
  modelled(
    'skills.include_instructions',
    SWITCH,
    '`false` takes away the list of skills.',
    'it is listed',
  ),
  modelled(
    'skills.bundled',
    { schema: z.object({ enabled: z.boolean().optional() }), expected: 'a table' },
    '`enabled = false` takes away the built-in skills.',
  ),
];

/** These hold in `config.toml`. In a role's file they are checked, and have no effect. */
export const SESSION_FIELDS: readonly CheckedField[] = [
  modelled(
    'sandbox_mode',
    oneOf(SANDBOX_MODES),
    'What commands and patches may change.',
    'it follows from trust',
  ),
  modelled(
    'approval_policy',
    {
      schema: z.union([z.enum(APPROVAL_POLICIES), z.object({ granular: z.object({}) })]),
      expected: codeList(APPROVAL_POLICIES, 'or'),
      choices: APPROVAL_POLICIES,
    },
    'When you are asked before a command runs.',
  ),
  modelled(
    'web_search',
    oneOf(['disabled', 'cached', 'indexed', 'live']),
    'Whether the model may search the web.',
  ),
  modelled(
    'mcp_servers',
    {
      schema: z.record(
        z.string(),
        z.union([z.object({ command: z.string() }), z.object({ url: z.string() })]),
      ),
      expected: 'a table of servers, each with a `command` or a `url`',
    },
    'MCP servers by name. Every agent gets their tools.',
  ),
  modelled(
    'tools',
    { ...MAP, expected: 'a table of settings, since Codex has no tool list' },
    'Settings for single tools. It is no list of tools.',
  ),
  modelled('agents', TABLE, 'Settings for sub-agents, and roles that are declared by name.'),
  modelled('permissions', TABLE, 'Named sets of permissions.'),
  modelled('default_permissions', TEXT, 'The set of permissions in use.'),
  modelled('hooks', TABLE, 'Commands that run at events.'),
  modelled('model_provider', TEXT, 'Where the model is served.'),
  modelled('instructions', TEXT, 'Text in place of the system prompt.'),
];

export const ROLE_FIELDS: readonly CheckedField[] = [
  modelled(
    'name',
    { ...TEXT, role: 'name', required: true },
    "What the main agent calls it. The file's name plays no part.",
    'the file is skipped',
  ),
  modelled(
    'description',
    { ...TEXT, role: 'description', required: true },
    'The main agent reads this to decide whether to delegate.',
    "that of a weaker layer's role of this name, or else the file is skipped",
  ),
  modelled(
    'developer_instructions',
    { ...TEXT, role: 'prompt', required: true },
    "Its prompt, which is added to Codex's own.",
    'the file is skipped',
  ),
  modelled('nickname_candidates', NICKNAMES, 'Names under which it is shown while it runs.'),
  ...SHARED_FIELDS,
  ...SESSION_FIELDS.map((field) => ({
    ...field,
    description: PARENTS,
    whenAbsent: "its parent's",
  })),
];

/** The other keys of `config.toml`. A role's file may have them, to no effect. */
export const IDLE_KEYS =
  `allow_login_shell allow_symlinked_codex_home analytics approvals_reviewer apps
  apps_mcp_product_sku audio auto_review background_terminal_max_timeout browser_use chatgpt_base_url
  check_for_update_on_startup cli_auth_credentials_store cloud code_mode compact_prompt computer_use
  daybreak desktop disable_paste_burst experimental_compact_prompt_file
  experimental_realtime_start_instructions experimental_realtime_webrtc_call_base_url
  experimental_realtime_ws_backend_prompt experimental_realtime_ws_base_url
  experimental_realtime_ws_model experimental_realtime_ws_startup_context experimental_thread_store
  experimental_thread_store_endpoint experimental_use_unified_exec_tool feedback file_opener
  forced_chatgpt_workspace_id forced_login_method ghost_snapshot goals hide_agent_reasoning history
  include_apps_instructions include_collaboration_mode_instructions include_environment_context
  include_environment_context_time include_permissions_instructions js_repl_node_module_dirs
  js_repl_node_path log_dir marketplaces mcp_enterprise_managed_auth mcp_oauth_callback_port
  mcp_oauth_callback_url mcp_oauth_credentials_store mcp_optional_startup_grace_ms memories
  model_auto_compact_token_limit model_auto_compact_token_limit_scope model_catalog_json
  model_context_window model_instructions_file model_post_turn_compact_threshold_percent
  model_providers notice notify openai_base_url orchestrator oss_provider otel
  plan_mode_reasoning_effort plugins profile profiles project_doc_fallback_filenames
  project_doc_max_bytes project_root_markers projects realtime responses responses_api_metadata
  review_model rollout_trace sandbox_workspace_write shell_environment_policy
  show_raw_agent_reasoning sqlite_home suppress_unstable_features_warning thread_unload_delay_secs
  tool_output_token_limit tool_suggest tui windows`.split(/\s+/);

export const fields: Record<Kind, readonly FieldSpec[]> = {
  agent: ROLE_FIELDS,
  skill: [
    modelled(
      'name',
      { ...TEXT, role: 'name' },
      `Typed as \`$name\`, with up to ${NAME_LENGTH} characters. By default it is all that the model chooses by.`,
      "the folder's name",
    ),
    modelled(
      'description',
      { ...TEXT, role: 'description', required: true, cutAt: LISTED_LENGTH },
      'Shown in the picker. The model sees it only with `features.omit_skill_descriptions = false`.',
      'the file is skipped',
    ),
    modelled(
      'metadata',
      { ...MAP, role: 'metadata' },
      'A map, of which only `short-description` is read.',
    ),
  ],
};
