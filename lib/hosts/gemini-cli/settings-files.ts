import type { SettingsFile } from '../../model/configuration';
import { uncheckedFile } from '../../model/configuration';
import type { Shape } from '../../model/field-spec';
import { ANY, MAP, modelled, NUMBER, oneOf, SWITCH, TEXT, TEXTS } from '../../model/shapes';
import { jsonText } from '../../util/json';
import { COMMAND_FILE } from './autoruns';

export const USER_SETTINGS = '~/.gemini/settings.json';
export const POLICY_FILE = /^~\/\.gemini\/policies\/[^/]+\.toml$/;
export const EXTENSION_MANIFEST = /^~\/\.gemini\/extensions\/[^/]+\/gemini-extension\.json$/;

const TOOL_NAMES: Shape = { ...TEXTS, role: 'permission-rules' };

const SETTINGS_KEYS = [
  modelled('agents', MAP, 'Settings for sub-agents.'),
  modelled(
    'agents.overrides',
    MAP,
    "By agent: `enabled`, and `modelConfig.model`, which beats the file's. Any entry drops that agent's `mcp_servers`.",
  ),
  modelled('experimental', MAP, 'Features that may still change.'),
  modelled(
    'experimental.enableAgents',
    SWITCH,
    '`false` turns off every sub-agent, built-ins too.',
    'they are on',
  ),
  modelled('skills', MAP, 'Settings for skills.'),
  modelled('skills.enabled', SWITCH, '`false` turns off every skill.', 'they are on'),
  modelled('skills.disabled', TEXTS, 'Skills to turn off, by name in any letter case.'),
  modelled('tools', MAP, "The session's tools. A sub-agent never has more."),
  modelled('tools.exclude', TOOL_NAMES, 'Tools to take away from every agent.'),
  modelled(
    'tools.core',
    TOOL_NAMES,
    'The only built-in tools. Without `invoke_agent` nothing is delegated, and without `complete_task` no sub-agent can finish.',
    'every tool',
  ),
  modelled('mcpServers', MAP, 'MCP servers by name. A sub-agent with no list gets their tools.'),
  modelled('context', MAP, 'Settings for instruction files.'),
  modelled('context.fileName', ANY, 'The name or names of the instruction files.', '`GEMINI.md`'),
];

const POLICY_KEYS = [
  modelled(
    'rule.toolName',
    { ...ANY, role: 'permission-rules' },
    'A tool or a sub-agent, or a list of them.',
  ),
  modelled('rule.decision', oneOf(['allow', 'ask_user', 'deny']), 'What happens to a call.'),
  modelled('rule.priority', NUMBER, 'From 0 to 999. The highest rule that matches decides.'),
  modelled('rule.subagent', TEXT, 'Binds only this sub-agent.', 'every agent'),
  modelled('rule.commandPrefix', ANY, 'Binds only the commands that start so.', 'every call'),
  modelled('rule.modes', TEXTS, 'Holds only in these approval modes.', 'every mode'),
];

export const MANIFEST_KEYS = [
  modelled('name', { ...TEXT, required: true }, "The extension's name.", 'it is skipped'),
  modelled('version', { ...TEXT, required: true }, "The extension's version.", 'it is skipped'),
];

export const settingsFiles: readonly SettingsFile[] = [
  {
    role: 'settings',
    label: 'Settings',
    pattern: /(^|\/)\.gemini\/settings\.json$/,
    fields: SETTINGS_KEYS,
    places: [
      { label: 'Project settings', path: '.gemini/settings.json' },
      { label: 'User settings', path: USER_SETTINGS },
    ],
    template: jsonText({ tools: { exclude: ['run_shell_command'] } }),
  },
  uncheckedFile('Command', COMMAND_FILE),
  {
    role: 'extra',
    label: 'Policy',
    pattern: POLICY_FILE,
    fields: POLICY_KEYS,
    places: [{ label: 'Policy', path: '~/.gemini/policies/rules.toml' }],
    template: '[[rule]]\ntoolName = "web_fetch"\ndecision = "deny"\npriority = 100\n',
  },
  {
    role: 'extra',
    label: 'Extension manifest',
    pattern: EXTENSION_MANIFEST,
    fields: MANIFEST_KEYS,
    places: [
      { label: 'Extension manifest', path: '~/.gemini/extensions/my-plugin/gemini-extension.json' },
    ],
    template: jsonText({ name: 'my-plugin', version: '1.0.0' }),
  },
];
