import { fieldAt, type Item } from '../../../formats/field';
import { textOf } from '../../../formats/values';
import type { Sourced } from '../../../model/evidence';
import type { Fault } from '../../../model/fault';
import { absolutePath, isWithin, resolveFrom, workspacePath } from '../../../model/runtime/places';
import {
  factsOf,
  type OpenedFile,
  SettingsReader,
  settingsPathsIn,
  textsAt,
} from '../../../model/settings-reader';
import { oncePer } from '../../../util/once-per';
import { code, counted, wholeCode } from '../../../util/wording';
import type { DiskFiles } from '../../../workspace/files';
import { folderOf } from '../../../workspace/paths';
import { CATALOG_KEYS, ENTRY_KEYS, isAccepted, MARKETPLACE } from './keys';

/** One plugin of a marketplace. Its fields add to those of the plugin's own manifest. */
export interface MarketplaceEntry extends Pick<OpenedFile, 'path' | 'fields'> {
  name: string;
  /** Its folder in the workspace; null for a remote one. */
  root: string | null;
  isAccepted: boolean;
}

export interface Marketplace {
  name: string;
  root: string;
  entries: MarketplaceEntry[];
}

const LOST = 'no plugin of this marketplace loads';
const ENTRY_LOST = 'this plugin does not load';

/** A path from a manifest as one of the workspace; null when it leads out of `root`. */
export function pathInside(root: string, written: string): string | null {
  const base = absolutePath(root);
  const path = resolveFrom(base, written);
  return isWithin(base, path) ? workspacePath(path).replace(/^\.$|\/$/, '') : null;
}

function rootOfEntry(
  source: Sourced<string>,
  root: string,
  pluginRoot: string | null,
  reader: SettingsReader,
): string | null {
  const { value, origin } = source;
  const isRelative = value === '.' || value.startsWith('./');
  const written = isRelative ? value : pluginRoot && `${pluginRoot}/${value}`;
  const folder = written === null ? null : pathInside(root, written);
  const fault = { evidence: 'ran', origin, isSerious: true } as const;
  if (folder === null) {
    const text = `${code(value)} is not a path inside the marketplace that starts with \`./\`, so ${ENTRY_LOST}.`;
    reader.faults.push({
      ...fault,
      kind: 'invalid-manifest',
      text,
      remedy: 'Write it as `./plugins/name`.',
    });
    return null;
  }
  reader.faults.push({
    ...fault,
    kind: 'missing-plugin-path',
    text: `Nothing is at \`${folder}\`, so ${ENTRY_LOST}.`,
    remedy: "Write the plugin's folder, from the one that holds `.claude-plugin`.",
    unlessExists: folder,
  });
  return folder;
}

function entryOf(
  { children: fields = [], range }: Item,
  file: OpenedFile,
  root: string,
  reader: SettingsReader,
): MarketplaceEntry {
  const entry = { path: file.path, fields };
  const accepted = isAccepted(
    { ...entry, range: { start: range.start, end: range.start + 1 } },
    ENTRY_KEYS,
    ENTRY_LOST,
    reader,
  );
  const [source] = textsAt(entry, 'source');
  const pluginRoot = textOf(file.fields, 'metadata.pluginRoot');
  const folder = source ? rootOfEntry(source, root, pluginRoot, reader) : null;
  if (folder !== null && accepted) reader.faults.push(...pathFaultsOf(entry, folder));
  return { ...entry, name: textOf(fields, 'name') ?? '', root: folder, isAccepted: accepted };
}

/** Each path that a manifest or an entry lists must lead to something. */
export function pathFaultsOf(file: Pick<OpenedFile, 'path' | 'fields'>, root: string): Fault[] {
  const listed = ['agents', 'commands', 'skills', 'hooks', 'mcpServers'].flatMap((key) =>
    textsAt(file, key).map((text) => ({ key, ...text })),
  );
  return listed.flatMap(({ key, value, origin }) => {
    if (!value.startsWith('.')) return [];
    const path = pathInside(root, value);
    const isFile = key === 'skills' && value.endsWith('.md');
    const fault = {
      kind: 'missing-plugin-path',
      evidence: 'ran',
      origin,
      isSerious: true,
    } as const;
    if (isFile) {
      const text = `${code(value)} is a file, and \`skills\` takes folders, so it adds no skill.`;
      return { ...fault, text, remedy: "Write the skill's folder.", isSerious: false };
    }
    const place =
      path === null ? `${code(value)} leads out of the plugin` : `Nothing is at \`${path}\``;
    return {
      ...fault,
      text: `${place}, so nothing loads for this entry of \`${key}\`.`,
      remedy: `Write the path from the plugin's own folder, \`${root || '.'}\`.`,
      unlessExists: path ?? undefined,
    };
  });
}

function unknownsOf({ name, fields, isAccepted }: MarketplaceEntry): string[] {
  const source = fieldAt(fields, 'source')?.children;
  if (!source || !isAccepted) return [];
  const place = source.flatMap(({ value }) => (typeof value === 'string' ? value : [])).join(' ');
  return [`The plugin ${code(name)} lies elsewhere, at ${wholeCode(place)}, and is not read.`];
}

function readMarketplace(path: string, reader: SettingsReader): Marketplace | null {
  const file = reader.open(path);
  if (!file) return null;
  if (
    reader.isUnparsed(file, 'invalid-manifest', LOST) ||
    !isAccepted(file, CATALOG_KEYS, LOST, reader)
  ) {
    reader.sources.set(path, {
      applies: false,
      headline: 'Claude Code refuses this marketplace',
      facts: [],
    });
    return null;
  }
  const root = folderOf(folderOf(path));
  const name = textOf(file.fields, 'name') ?? '';
  const entries = (fieldAt(file.fields, 'plugins')?.items ?? []).map((item) =>
    entryOf(item, file, root, reader),
  );
  const namesWhere = (isRemote: boolean): string[] =>
    entries
      .filter(
        (entry) =>
          entry.isAccepted && Boolean(fieldAt(entry.fields, 'source')?.children) === isRemote,
      )
      .map((entry) => `${entry.name}@${name}`);
  const facts = factsOf({
    'In this workspace': namesWhere(false),
    'Remote, and not read': namesWhere(true),
  });
  reader.sources.set(path, {
    applies: true,
    headline: `Offers ${counted(entries.length, 'plugin')} as ${code(name)}`,
    facts,
    unknowns: entries.flatMap(unknownsOf),
  });
  return { name, root, entries };
}

/** Every marketplace of a workspace. Each of its plugins is judged apart, so they share this. */
export const marketplacesIn = oncePer((files: DiskFiles) => {
  const reader = new SettingsReader(files);
  const paths = settingsPathsIn(files).filter((path) => `/${path}`.endsWith(`/${MARKETPLACE}`));
  return { marketplaces: paths.flatMap((path) => readMarketplace(path, reader) ?? []), reader };
});
