// The keys of a settings file. A value that one of these schemas refuses costs the whole file.

import { z } from 'zod';
import type { CheckedField, CheckedKey } from '../../../model/field-spec';
import { ANY, MAP, modelled, oneOf, SWITCH, TEXT, TEXTS } from '../../../model/shapes';
import { codeList } from '../../../util/wording';
import { VARIABLES } from '../environment';
import { HOOK_EVENTS } from '../hooks';
import { PERMISSION_MODES, SKILL_OVERRIDES } from '../options';

const MODES = [...PERMISSION_MODES, 'manual'];

const RULES = {
  schema: z.array(z.unknown()),
  expected: 'a list of rules',
  role: 'permission-rules',
} as const;

const SOURCE_TYPES = 'directory file github git url npm settings hostPattern pathPattern'.split(
  ' ',
);

function hasKnownSources(marketplaces: unknown): boolean {
  return Object.values(Object(marketplaces)).every((entry) => {
    const type: unknown = Object(Object(entry).source).source;
    return typeof type !== 'string' || SOURCE_TYPES.includes(type);
  });
}

export const SETTINGS_KEYS: readonly CheckedField[] = [
  modelled('permissions', MAP, 'Rules for tool calls. They bind sub-agents too.'),
  modelled(
    'permissions.deny',
    RULES,
    'Calls to refuse, such as `Read(.env)` or `Bash(git push *)`. A bare name removes the tool. A denial in any file beats every other rule.',
  ),
  modelled('permissions.ask', RULES, 'Calls that always wait for your approval, in every mode.'),
  modelled(
    'permissions.allow',
    RULES,
    "Calls that run without asking, such as `Bash(npm test)` or `Edit(docs/**)`. A project's need trust.",
  ),
  modelled(
    'permissions.defaultMode',
    oneOf(MODES),
    "The session's permission mode. `bypassPermissions` and `auto` are passed over in a project's files.",
    '`default`',
  ),
  modelled(
    'permissions.additionalDirectories',
    TEXTS,
    'Further folders that count as the workspace. No agent or skill is loaded from them.',
    'only the working directory',
  ),
  modelled(
    'permissions.disableBypassPermissionsMode',
    oneOf(['disable']),
    'Turns `bypassPermissions` into `default`.',
  ),
  modelled(
    'model',
    { ...TEXT, role: 'model' },
    "The session's model, which sub-agents inherit.",
    "the account's default",
  ),
  modelled(
    'availableModels',
    TEXTS,
    'The only models that may be used. A managed list replaces the others.',
    'every model',
  ),
  modelled(
    'agent',
    TEXT,
    'The sub-agent that takes over the session. Here its `Agent(a, b)` does limit delegation.',
  ),
  modelled('env', MAP, "Environment variables. They beat the shell's, and merge by key."),
  ...Object.entries(VARIABLES).map(([name, description]) =>
    modelled(`env.${name}`, ANY, description),
  ),
  modelled(
    'skillOverrides',
    {
      schema: z.record(z.string(), z.enum(SKILL_OVERRIDES)),
      choices: SKILL_OVERRIDES,
      expected: `${codeList(SKILL_OVERRIDES, 'or')} for each skill`,
    },
    "Hides skills, by their folders' names.",
    'every skill is on',
  ),
  modelled(
    'disableSkillShellExecution',
    SWITCH,
    "`true` puts a notice in place of a skill's inline commands.",
    'they run',
  ),
  modelled(
    'hooks',
    ANY,
    'Commands that run at events. A malformed `PreToolUse` hook costs the whole file.',
  ),
  ...HOOK_EVENTS.map((event) =>
    modelled(`hooks.${event}`, ANY, 'A list of entries, each with its own `hooks` list.'),
  ),
  modelled('disableAllHooks', SWITCH, '`true` stops all but managed hooks.', 'hooks run'),
  modelled(
    'enabledPlugins',
    {
      schema: z.record(z.string(), z.union([z.boolean(), z.array(z.string())])),
      choices: ['true', 'false'],
      expected: '`true` or `false` for each plugin',
    },
    'Turns plugins on or off, each as `<plugin>@<marketplace>`. Installing one is not enough.',
  ),
  modelled(
    'extraKnownMarketplaces',
    {
      schema: z.unknown().refine(hasKnownSources),
      expected: 'a `source` of a known type, such as `directory` or `github`',
    },
    'Marketplaces by name. The plugins of one whose source is a `directory` load in place.',
  ),
  modelled(
    'enabledMcpjsonServers',
    ANY,
    'The servers of `.mcp.json` that start without your approval.',
  ),
  modelled(
    'enableAllProjectMcpServers',
    SWITCH,
    '`true` starts every server of `.mcp.json` without your approval.',
  ),
  modelled(
    'disabledMcpjsonServers',
    TEXTS,
    'The servers of `.mcp.json` that never start, whatever enables them.',
  ),
  modelled(
    'allowManagedPermissionRulesOnly',
    SWITCH,
    'In managed settings, `true` voids the rules of every other file, denials included.',
  ),
];

/** Keys that Rolecall does not model, except that a wrong type in one voids the file. */
export const OTHER_KEYS: readonly CheckedKey[] = [
  ...['$schema', 'apiKeyHelper', 'language', 'outputStyle'].map((key) => ({ key, ...TEXT })),
  ...[
    'alwaysThinkingEnabled',
    'includeCoAuthoredBy',
    'sandbox.enabled',
    'useAutoModeDuringPlan',
  ].map((key) => ({ key, ...SWITCH })),
  { key: 'sandbox', ...MAP },
  {
    key: 'statusLine',
    schema: z.object({ type: z.string() }),
    expected: 'an object with a `type` and a `command`',
  },
  { key: 'cleanupPeriodDays', schema: z.int().positive(), expected: 'a whole number above zero' },
];
