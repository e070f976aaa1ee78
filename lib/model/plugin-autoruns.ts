import { fieldAt } from '../formats/field';
import { pathWithin } from '../workspace/paths';
import { type Autorun, hooksIn, serversAmong, WITH_SESSION } from './autorun';
import type { OpenedFile, SettingsReader } from './settings-reader';

/** The first of these files that is there, from a plugin's root. */
function openFirst(root: string, names: readonly string[], reader: SettingsReader): OpenedFile[] {
  return names.flatMap((name) => reader.open(pathWithin(root, name)) ?? []).slice(0, 1);
}

/** The hooks and the servers of a plugin, for a host that takes both common layouts. */
export function pluginAutorunsAt(root: string, reader: SettingsReader): Autorun[] {
  const hooks = openFirst(root, ['hooks.json', 'hooks/hooks.json'], reader);
  const servers = openFirst(root, ['mcp.json', '.mcp.json'], reader);
  const trigger = { root, evidence: 'documented' } as const;
  return [
    ...hooks.flatMap(({ path, fields }) =>
      hooksIn(fieldAt(fields, 'hooks')?.children ?? fields, { ...trigger, path, when: '' }),
    ),
    ...servers.flatMap(({ path, fields }) =>
      serversAmong(fieldAt(fields, 'mcpServers')?.children ?? fields, {
        ...trigger,
        path,
        when: WITH_SESSION,
      }),
    ),
  ];
}
