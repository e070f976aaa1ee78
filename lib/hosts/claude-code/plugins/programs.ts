// The programs that a plugin brings besides its hooks and its MCP servers.

import { fieldAt } from '../../../formats/field';
import { jsonListIn } from '../../../formats/json';
import { type Autorun, commandsIn, serversAmong } from '../../../model/autorun';
import { scriptAt } from '../../../model/scripts';
import type { OpenedFile, SettingsReader } from '../../../model/settings-reader';
import { textAt } from '../../../workspace/files';
import { existsIn, visibleByPath } from '../../../workspace/links';
import { folderOf, pathWithin } from '../../../workspace/paths';

type Manifest = Pick<OpenedFile, 'path' | 'fields'>;

function languageServers(
  manifests: readonly Manifest[],
  listed: readonly string[],
  root: string,
  reader: SettingsReader,
): Autorun[] {
  const files = [...new Set([pathWithin(root, '.lsp.json'), ...listed])].flatMap(
    (path) => reader.open(path) ?? [],
  );
  const inline = manifests.map(({ path, fields }) => ({
    path,
    fields: fieldAt(fields, 'lspServers')?.children,
  }));
  const when = 'When a file of its language is written.';
  return [...files, ...inline].flatMap(({ path, fields }) =>
    serversAmong(fields, { path, root, when, evidence: 'ran' }),
  );
}

function monitors(manifests: readonly Manifest[], root: string, reader: SettingsReader): Autorun[] {
  const path = pathWithin(root, 'monitors/monitors.json');
  const text = reader.has(path) ? textAt(reader.files, path) : null;
  const lists = manifests.map(({ path, fields }) => ({
    path,
    items: (fieldAt(fields, 'monitors') ?? fieldAt(fields, 'experimental.monitors'))?.items ?? [],
  }));
  const when = 'When an interactive session starts, as a monitor.';
  return [{ path, items: text === null ? [] : jsonListIn(text) }, ...lists].flatMap(
    ({ path, items }) =>
      items.flatMap(({ children = [] }) =>
        commandsIn('hook', children, { path, root, when, evidence: 'ran' }),
      ),
  );
}

function executables(root: string, { files }: SettingsReader): Autorun[] {
  const folder = pathWithin(root, 'bin');
  if (!existsIn(files, folder)) return [];
  const when = "When a command names it: the plugin's `bin/` is on the `PATH`.";
  return [...visibleByPath(files).values()]
    .filter(({ path }) => folderOf(path) === folder)
    .map((file) => scriptAt(file, when, 'ran'));
}

/** `listedServers` are the files that `lspServers` names. */
export function programsOf(
  manifests: readonly Manifest[],
  listedServers: readonly string[],
  root: string,
  reader: SettingsReader,
): Autorun[] {
  return [
    ...languageServers(manifests, listedServers, root, reader),
    ...monitors(manifests, root, reader),
    ...executables(root, reader),
  ];
}
