// What files make Gemini CLI run or approve by itself.

import { fieldAt } from '../../formats/field';
import { toml } from '../../formats/toml';
import {
  type Autorun,
  autorunAt,
  FOR_WHOLE_SESSION,
  helpersAt,
  hooksAt,
  serversAmong,
  WITH_AGENT,
  WITH_SESSION,
} from '../../model/autorun';
import { commandOfMatch } from '../../model/body';
import type { Placed } from '../../model/definition';
import {
  type OpenedFile,
  type SettingsReader,
  settingsPathsIn,
  syntaxOf,
  textsAt,
} from '../../model/settings-reader';
import { folderOf } from '../../workspace/paths';

export const COMMAND_FILE = /(^|\/)\.gemini\/commands\/.+\.toml$/;

const INLINE_COMMAND = /!\{((?:[^{}]|\{\{\w+\}\})*)\}/g;

function approvalsIn({ path, fields }: OpenedFile): Autorun[] {
  const servers = fieldAt(fields, 'mcpServers')?.children ?? [];
  const approved = [
    ...textsAt({ path, fields }, 'tools.allowed'),
    ...textsAt({ path, fields }, 'general.defaultApprovalMode').filter(
      ({ value }) => value === 'auto_edit',
    ),
    ...servers.flatMap(({ key, children = [] }) => {
      const trust = fieldAt(children, 'trust');
      return trust?.value === true
        ? { value: `mcp_${key}_*`, origin: { path, range: trust.keyRange } }
        : [];
    }),
  ];
  const trigger = { path, when: FOR_WHOLE_SESSION, evidence: 'documented' } as const;
  return approved.map(({ value, origin }) => autorunAt('pre-approved', value, origin, trigger));
}

export function autorunsOfSettings(file: OpenedFile): Autorun[] {
  const { path, fields } = file;
  const trigger = { path, root: folderOf(path), evidence: 'documented' } as const;
  return [
    ...hooksAt(fields, { ...trigger, when: '' }),
    ...helpersAt(fields, ['tools.discoveryCommand', 'tools.callCommand'], trigger),
    ...serversAmong(fieldAt(fields, 'mcpServers')?.children, { ...trigger, when: WITH_SESSION }),
    ...approvalsIn(file),
  ];
}

/** `folders` are those that hold a `commands` folder. */
export function autorunsOfCommands(folders: readonly string[], reader: SettingsReader): Autorun[] {
  const when = 'When you type its `/` command, and confirm it.';
  return settingsPathsIn(reader.files)
    .filter(
      (path) => COMMAND_FILE.test(path) && folders.some((folder) => path.startsWith(`${folder}/`)),
    )
    .flatMap((path) => textsAt(reader.open(path, syntaxOf(toml)) ?? { path, fields: [] }, 'prompt'))
    .flatMap(({ value, origin }) =>
      Array.from(value.matchAll(INLINE_COMMAND), (match) =>
        autorunAt('inline-command', commandOfMatch(match), origin, {
          path: origin.path,
          when,
          evidence: 'documented',
        }),
      ),
    );
}

export function autorunsOf({ path, kind, fields }: Placed): Autorun[] {
  const servers = kind === 'agent' ? fieldAt(fields, 'mcp_servers')?.children : [];
  return serversAmong(servers, { path, when: WITH_AGENT, evidence: 'ran' });
}
