// What files make Copilot CLI run or approve by itself.

import { fieldAt } from '../../formats/field';
import { splitEntries, textsOf } from '../../formats/values';
import {
  type Autorun,
  approvalsAt,
  hooksAt,
  serversAmong,
  WITH_AGENT,
  WITH_SKILL,
} from '../../model/autorun';
import type { Placed } from '../../model/definition';
import { jsonWith, SettingsReader, settingsPathsIn } from '../../model/settings-reader';
import type { Traits } from './options';

export const HOOKS_FILE = /(^~\/\.copilot|(^|\/)\.github)\/hooks\/[^/]+\.json$/;

/** It runs the hooks in a project's settings for Claude Code too. */
const SETTINGS_WITH_HOOKS = [
  '~/.copilot/settings.json',
  ...['.github/copilot', '.claude'].flatMap((folder) => [
    `${folder}/settings.json`,
    `${folder}/settings.local.json`,
  ]),
];

export function hooksOfSession(reader: SettingsReader): Autorun[] {
  const own = settingsPathsIn(reader.files).filter(
    (path) => HOOKS_FILE.test(path) && /^(~\/|\.github\/)/.test(path),
  );
  // A reader of its own, since another host answers for what is wrong with its settings.
  const quiet = new SettingsReader(reader.files);
  return [...own, ...SETTINGS_WITH_HOOKS].flatMap((path) => {
    const file = quiet.open(path, jsonWith('comment', 'trailing-comma'));
    const hooks = hooksAt(file?.fields ?? [], { path, when: '', evidence: 'documented' });
    if (own.includes(path) && hooks.length > 0) reader.report(path, 'These hooks run', {});
    return hooks;
  });
}

export const SERVERS_FILE = /(^|\/)\.github\/mcp\.json$/;

/** Only an audit goes by these. No policy has their tools. */
export function serversOfProject({ files }: SettingsReader): Autorun[] {
  const quiet = new SettingsReader(files);
  const when = 'When the session starts in a folder that you trust.';
  return ['.mcp.json', '.github/mcp.json'].flatMap((path) => {
    const servers = fieldAt(quiet.open(path)?.fields ?? [], 'mcpServers')?.children;
    return serversAmong(servers, { path, when, evidence: 'documented' });
  });
}

export function autorunsOf({ path, kind, fields }: Placed<Traits>): Autorun[] {
  if (kind === 'agent') {
    const servers = fieldAt(fields, 'mcp-servers')?.children;
    return [
      ...hooksAt(fields, { path, when: 'while the sub-agent runs', evidence: 'documented' }),
      ...serversAmong(servers, { path, when: WITH_AGENT, evidence: 'ran' }),
    ];
  }
  const list = fieldAt(fields, 'allowed-tools');
  if (!list) return [];
  const entries = textsOf(fields, list.key) ?? splitEntries(String(list.value));
  return approvalsAt(list, entries, { path, when: WITH_SKILL, evidence: 'documented' });
}
