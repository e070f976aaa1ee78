// Finds the plugins that a session has, and those that a repository declares.

import { z } from 'zod';
import { type Field, fieldAt } from '../../../formats/field';
import { textOf } from '../../../formats/values';
import { folderPrefix } from '../../../model/common';
import { isSkillFileName, PLUGIN_FOLDERS } from '../../../model/location';
import { absolutePath, workspacePath } from '../../../model/runtime/places';
import { SettingsReader, settingsPathsIn } from '../../../model/settings-reader';
import { oncePer } from '../../../util/once-per';
import { code } from '../../../util/wording';
import type { DiskFiles } from '../../../workspace/files';
import { baseName, folderOf, pathWithin } from '../../../workspace/paths';
import { projectPrefixesOf } from '../locations';
import { absoluteCwdOf, type Options } from '../options';
import { mergedByKey, onMockDisk } from '../settings/merge';
import type { SettingsLayer } from '../settings/read-settings';
import { MARKETPLACE, PLUGIN_MANIFEST } from './keys';
import { type MarketplaceEntry, marketplacesIn } from './marketplace';
import { type Plugin, type PluginSource, readPlugin } from './plugin';

const PLUGINS_FOLDER = '~/.claude/plugins';

const directorySource = z.object({
  source: z.object({ source: z.literal('directory'), path: z.string() }),
});
const installations = z.array(
  z.object({ installPath: z.string(), projectPath: z.string().optional() }),
);

/** A path of the user's disk as one of the workspace; null when it lies elsewhere. */
function inWorkspace(path: string, options: Options): string | null {
  const [, installed] = /[/\\]\.claude[/\\]plugins[/\\](.+)$/.exec(path) ?? [];
  const known = installed
    ? `${PLUGINS_FOLDER}/${installed.replaceAll('\\', '/')}`
    : onMockDisk(path, options);
  const inside = workspacePath(absolutePath(known, absoluteCwdOf(options)));
  return inside.startsWith('/') ? null : inside.replace(/^\.$/, '');
}

function entryIn(root: string, name: string, reader: SettingsReader): MarketplaceEntry | undefined {
  if (!reader.has(pathWithin(root, MARKETPLACE))) return undefined;
  const marketplace = marketplacesIn(reader.files).marketplaces.find((one) => one.root === root);
  return marketplace?.entries.find((entry) => entry.name === name);
}

function stateAt(name: string, reader: SettingsReader): readonly Field[] {
  const file = reader.open(`${PLUGINS_FOLDER}/${name}.json`);
  return file && !file.fault ? file.fields : [];
}

function installedRoot(
  id: string,
  marketplace: string,
  options: Options,
  reader: SettingsReader,
): string | null {
  const isKnown = stateAt('known_marketplaces', reader).some(({ key }) => key === marketplace);
  const record = fieldAt(stateAt('installed_plugins', reader), 'plugins')?.children?.find(
    ({ key }) => key === id,
  );
  const own = installations
    .safeParse(record?.value)
    .data?.find(
      ({ projectPath }) => !projectPath || projectPath === (options.projectPath ?? projectPath),
    );
  return isKnown && own ? inWorkspace(own.installPath, options) : null;
}

function sourceOf(
  id: string,
  options: Options,
  layers: readonly SettingsLayer[],
  reader: SettingsReader,
): PluginSource | null {
  const [name = '', marketplace = ''] = id.split('@');
  const known = mergedByKey(layers, 'extraKnownMarketplaces').get(marketplace);
  const path = directorySource.safeParse(known?.value).data?.source.path;
  const folder = path === undefined ? null : inWorkspace(path, options);
  const entry = folder === null ? undefined : entryIn(folder, name, reader);
  const isOurs = marketplacesIn(reader.files).marketplaces.some(
    (one) => one.root === folder && one.name === marketplace,
  );
  if (entry && entry.root !== null && isOurs) return { name, root: entry.root, entry };
  const root = installedRoot(id, marketplace, options, reader);
  return root === null ? null : { name, root };
}

function enabledInSettings(
  options: Options,
  layers: readonly SettingsLayer[],
  reader: SettingsReader,
): PluginSource[] {
  return [...mergedByKey(layers, 'enabledPlugins')].flatMap(([id, { value, origin }]) => {
    if (value === false || /@(skills-dir|builtin)$/.test(id)) return [];
    const source = sourceOf(id, options, layers, reader);
    if (source) return source;
    reader.faults.push({
      kind: 'plugin-not-read',
      evidence: 'documented',
      origin,
      text: `The files of ${code(id)} are not in this workspace, so Rolecall passes over all that the plugin adds.`,
      remedy: 'To have it checked, include the home folder in which it is installed.',
    });
    return [];
  });
}

function manifestRoots(files: DiskFiles): string[] {
  const paths = settingsPathsIn(files).filter((path) => `/${path}`.endsWith(`/${PLUGIN_MANIFEST}`));
  return paths.map((path) => folderOf(folderOf(path)));
}

/** A folder among the skills that holds a manifest is a plugin, and is on unless a setting says not. */
function amongSkills(
  options: Options,
  layers: readonly SettingsLayer[],
  reader: SettingsReader,
): PluginSource[] {
  const prefixes = ['~/', ...(options.trusted ? projectPrefixesOf(options) : [])];
  const switches = mergedByKey(layers, 'enabledPlugins');
  return manifestRoots(reader.files)
    .filter((root) => prefixes.some((prefix) => folderOf(root) === `${prefix}.claude/skills`))
    .map((root) => {
      const fields = reader.open(pathWithin(root, PLUGIN_MANIFEST))?.fields ?? [];
      return { name: textOf(fields, 'name') ?? baseName(root), root };
    })
    .filter(({ name }) => switches.get(`${name}@skills-dir`)?.value !== false);
}

/** Several entries may share a marketplace's own root, and then none of them describes the folder. */
const entriesByRoot = oncePer((files: DiskFiles) => {
  const entries = marketplacesIn(files).marketplaces.flatMap((marketplace) =>
    marketplace.entries.flatMap((entry) =>
      entry.root === null || entry.root === marketplace.root ? [] : [[entry.root, entry] as const],
    ),
  );
  return new Map(entries.reverse());
});

export function pluginsOf(
  options: Options,
  layers: readonly SettingsLayer[],
  reader: SettingsReader,
): Plugin[] {
  const chosen = Object.entries(options.plugins).map(([name, folder]): PluginSource => {
    const root = folderPrefix(folder).slice(0, -1);
    return { name, root, entry: entriesByRoot(reader.files).get(root) };
  });
  const enabled = enabledInSettings(options, layers, reader);
  const others = [...chosen, ...amongSkills(options, layers, reader)];
  const byRoot = new Map(others.map((source) => [source.root, source]));
  for (const { root } of enabled) byRoot.delete(root);
  const plugins = [...byRoot.values(), ...enabled].map((source) => readPlugin(source, reader));
  return plugins.filter((plugin) => plugins.find(({ name }) => name === plugin.name) === plugin);
}

export function declaredPlugins(files: DiskFiles): { root: string; parts: string[] }[] {
  const entries = entriesByRoot(files);
  return [...new Set([...manifestRoots(files), ...entries.keys()])].map((root) => {
    const reader = new SettingsReader(files);
    const { listed } = readPlugin({ name: '', root, entry: entries.get(root) }, reader);
    const components = Object.values(listed).flatMap((list) => list.map(({ path }) => path));
    // A folder that holds only a README still shows that a marketplace's entry leads somewhere.
    const usual = [...PLUGIN_FOLDERS, ...(entries.has(root) ? ['README.md'] : [])];
    const asked = [...reader.sources.keys()].map((path) =>
      isSkillFileName(path) && folderOf(path) !== root ? folderOf(path) : path,
    );
    const parts = [...usual.map((name) => pathWithin(root, name)), ...components, ...asked];
    return { root, parts: parts.filter((path) => path !== '') };
  });
}
