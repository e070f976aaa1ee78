import type { SettingsFile } from '../../../model/configuration';
import { jsonText } from '../../../util/json';
import { MANIFEST_KEYS, MARKETPLACE, MARKETPLACE_KEYS, PLUGIN_MANIFEST } from '../plugins/keys';
import { SETTINGS_KEYS } from './keys';
import { USER_SETTINGS } from './read-settings';
import { SERVER_KEYS } from './servers';

const UNOFFERED = { places: [], template: '', borrowed: true };

export const settingsFiles: readonly SettingsFile[] = [
  {
    role: 'settings',
    label: 'Settings',
    pattern: /(^|\/)(\.claude\/settings(\.local)?|managed-settings(\.d\/[^/]+)?)\.json$/,
    fields: SETTINGS_KEYS,
    places: [
      { label: 'Project settings', path: '.claude/settings.json' },
      { label: 'Local settings', path: '.claude/settings.local.json' },
      { label: 'User settings', path: USER_SETTINGS },
    ],
    template: jsonText({
      permissions: { deny: ['Read(.env)'], ask: ['Bash(git push *)'], allow: [] },
    }),
  },
  {
    role: 'servers',
    label: 'MCP servers',
    pattern: /(^|\/)\.mcp\.json$/,
    fields: SERVER_KEYS,
    places: [{ label: 'MCP servers', path: '.mcp.json' }],
    template: jsonText({ mcpServers: { docs: { type: 'http', url: 'https://docs.example/mcp' } } }),
    borrowed: true,
  },
  {
    role: 'manifest',
    label: 'Plugin manifest',
    pattern: /(^|\/)\.claude-plugin\/plugin\.json$/,
    fields: MANIFEST_KEYS,
    places: [{ label: 'Plugin manifest', path: `plugins/my-plugin/${PLUGIN_MANIFEST}` }],
    template: jsonText({ name: 'my-plugin', description: 'Say what this plugin adds.' }),
    borrowed: true,
  },
  {
    role: 'marketplace',
    label: 'Marketplace',
    pattern: /(^|\/)\.claude-plugin\/marketplace\.json$/,
    fields: MARKETPLACE_KEYS,
    places: [{ label: 'Marketplace', path: MARKETPLACE }],
    template: jsonText({ name: 'my-marketplace', owner: { name: 'My team' }, plugins: [] }),
  },
  {
    ...UNOFFERED,
    role: 'state',
    label: 'Installed plugins',
    pattern: /^~\/\.claude\/plugins\/(installed_plugins|known_marketplaces)\.json$/,
    fields: [],
  },
];
