// Reads one plugin: its manifest, its marketplace's entry, its hooks and its servers.

import { fieldAt } from '../../../formats/field';
import { textOf } from '../../../formats/values';
import { type Autorun, autorunAt, serversAmong, WITH_SESSION } from '../../../model/autorun';
import { type Ruling, ruling, type Sourced } from '../../../model/evidence';
import type { Fault } from '../../../model/fault';
import { SKILL_FILE } from '../../../model/location';
import {
  factsOf,
  type OpenedFile,
  type SettingsReader,
  textsAt,
} from '../../../model/settings-reader';
import { code, codeList } from '../../../util/wording';
import { existsIn } from '../../../workspace/links';
import { folderOf, pathWithin } from '../../../workspace/paths';
import { checkHooks, hasGuard, liveHooksAt } from '../hooks';
import { serversIn } from '../settings/servers';
import { spelledInTools } from '../tool-list';
import { isAccepted, MANIFEST_KEYS, OTHER_MANIFEST_KEYS, PLUGIN_MANIFEST } from './keys';
import { type MarketplaceEntry, pathFaultsOf, pathInside } from './marketplace';
import { programsOf } from './programs';

export type Part = 'agents' | 'commands' | 'skills';

/** A file, or a folder of them, that loads besides or instead of the usual folder. */
export interface Component {
  path: string;
  isFile: boolean;
  listedIn?: string;
}

export interface Plugin {
  name: string;
  root: string;
  /** Why none of it loads. */
  refusal: Ruling | null;
  listed: Record<Part, Component[]>;
  /** Why a part's usual folder is not read. */
  replaced: Partial<Record<Part, Ruling>>;
  /** Its servers, as their tools' names spell them. */
  servers: string[];
  /** The sub-agent with which it takes over the session. */
  agent: Sourced<string> | undefined;
  hasGuard: boolean;
  hooks: Autorun[];
  /** All else that it runs. */
  programs: Autorun[];
}

export interface PluginSource {
  /** What it is called when it has no manifest. */
  name: string;
  root: string;
  entry?: MarketplaceEntry;
}

type Manifest = Pick<OpenedFile, 'path' | 'fields'>;

const PARTS: readonly Part[] = ['agents', 'commands', 'skills'];
const LOST = 'nothing in the plugin loads';

function refusedFor(path: string): Ruling {
  return ruling('ran', `Claude Code refuses \`${path}\`, so ${LOST}.`);
}

function refusalOf(
  file: OpenedFile | null,
  entry: MarketplaceEntry | undefined,
  reader: SettingsReader,
): Ruling | null {
  if (entry && !entry.isAccepted) return refusedFor(entry.path);
  if (!file) return null;
  if (reader.isUnparsed(file, 'invalid-manifest', LOST)) return refusedFor(file.path);
  const { faults, breaksGuard } = checkHooks(file.path, file.fields, LOST);
  reader.faults.push(...faults);
  const accepted = isAccepted(file, [...MANIFEST_KEYS, ...OTHER_MANIFEST_KEYS], LOST, reader);
  if (!accepted || breaksGuard) return refusedFor(file.path);

  const strict = fieldAt(entry?.fields ?? [], 'strict');
  if (!entry || strict?.value !== false || !PARTS.some((part) => fieldAt(entry.fields, part)))
    return null;
  reader.faults.push({
    kind: 'invalid-manifest',
    evidence: 'ran',
    origin: { path: entry.path, range: strict.valueRange },
    text: `With \`strict: false\` this entry lists the plugin's parts, and \`${file.path}\` is there too, so ${LOST}.`,
    remedy: 'Remove `strict`, or the manifest.',
    isSerious: true,
  });
  return refusedFor(entry.path);
}

function listedPaths(
  manifests: readonly Manifest[],
  key: string,
  root: string,
): { path: string; listedIn: string }[] {
  const listed = manifests.flatMap((manifest) =>
    textsAt(manifest, key).flatMap(({ value }) => {
      const path = pathInside(root, value);
      return path === null ? [] : [[path, { path, listedIn: manifest.path }] as const];
    }),
  );
  return [...new Map(listed).values()];
}

/** A folder that holds a `SKILL.md` is that one skill, and any other is a folder of skills. */
function skillsOf(
  manifests: readonly Manifest[],
  root: string,
  reader: SettingsReader,
): Component[] {
  const usual = pathWithin(root, 'skills');
  const listed = listedPaths(manifests, 'skills', root).filter(({ path }) => !path.endsWith('.md'));
  const isBare = listed.length === 0 && !existsIn(reader.files, usual);
  const unlisted = isBare ? [usual, root] : [usual];
  const components = [
    ...listed,
    ...unlisted.map((path) => ({ path, listedIn: undefined })),
  ].flatMap(({ path, listedIn }) => {
    const skill = pathWithin(path, SKILL_FILE);
    // The usual folder is searched in any case, and the host lists no skill twice.
    if (folderOf(path) === usual) return [];
    if (reader.has(skill)) return { path: skill, isFile: true, listedIn };
    return listedIn && path !== usual ? { path, isFile: false, listedIn } : [];
  });
  return [...new Map(components.map((component) => [component.path, component])).values()];
}

function replacedParts(
  manifest: Manifest | null,
  skills: readonly Component[],
  root: string,
): Plugin['replaced'] {
  const replaced: Plugin['replaced'] = {};
  for (const part of ['agents', 'commands'] as const) {
    if (!manifest || !fieldAt(manifest.fields, part)) continue;
    replaced[part] = ruling(
      'ran',
      `\`${part}\` in \`${manifest.path}\` replaces this folder, and does not list the file.`,
    );
  }
  const head = pathWithin(root, `skills/${SKILL_FILE}`);
  if (skills.some(({ path }) => path === head)) {
    replaced.skills = ruling(
      'ran',
      `\`${head}\` makes its folder one skill, which hides the folders beside it.`,
    );
  }
  return replaced;
}

function serversOf(
  manifests: readonly Manifest[],
  root: string,
  reader: SettingsReader,
): Manifest[] {
  const listed = listedPaths(manifests, 'mcpServers', root).map(({ path }) => path);
  const paths = new Set([
    pathWithin(root, '.mcp.json'),
    ...listed.filter((path) => path.endsWith('.json')),
  ]);
  const inline = manifests.map(({ path, fields }) => ({
    path,
    fields: fieldAt(fields, 'mcpServers')?.children ?? [],
  }));
  return [
    ...[...paths].map((path) => ({ path, fields: serversIn(path, reader, true) })),
    ...inline,
  ];
}

/** The files of hooks that parse. `refusal` is set when a guard in one is malformed. */
function readHooks(
  manifests: readonly Manifest[],
  root: string,
  reader: SettingsReader,
): { files: Manifest[]; refusal: Ruling | null } {
  const listed = listedPaths(manifests, 'hooks', root).map(({ path }) => path);
  const files = [...new Set([pathWithin(root, 'hooks/hooks.json'), ...listed])]
    .flatMap((path) => reader.open(path) ?? [])
    .filter(
      (file) => !reader.isUnparsed(file, 'malformed-hook', 'none of the hooks in this file run'),
    );
  const checked = files.map(({ path, fields }) => ({ path, ...checkHooks(path, fields, LOST) }));
  reader.faults.push(...checked.flatMap(({ faults }) => faults));
  const broken = checked.find(({ breaksGuard }) => breaksGuard);
  return { files, refusal: broken ? refusedFor(broken.path) : null };
}

function hooksOf({ path, fields }: Manifest, root: string): Autorun[] {
  const trigger = { path, root, when: '', evidence: 'ran' } as const;
  const modules = textsAt({ path, fields }, 'modules').map(({ value, origin }) =>
    autorunAt('hook', value, origin, { ...trigger, when: WITH_SESSION }),
  );
  return [...liveHooksAt(fields, trigger), ...modules];
}

function takeover({ value, origin }: Sourced<string>): Autorun {
  const when = 'When the session starts: this sub-agent takes it over.';
  return { how: 'hook', text: value, when, origin, evidence: 'ran' };
}

/** Commands that a manifest defines by name are a form that Rolecall does not model. */
function unreadCommands({ path, fields }: Manifest): Fault[] {
  const { children, keyRange } = fieldAt(fields, 'commands') ?? {};
  if (!children || !keyRange) return [];
  const text = `Rolecall does not read commands that are given by name, so it passes over ${codeList(children.map(({ key }) => key))}.`;
  return [
    {
      kind: 'plugin-not-read',
      evidence: 'documented',
      origin: { path, range: keyRange },
      text,
      remedy: 'List their files to have them checked.',
    },
  ];
}

export function readPlugin(
  { name: given, root, entry }: PluginSource,
  reader: SettingsReader,
): Plugin {
  const file = reader.open(pathWithin(root, PLUGIN_MANIFEST));
  const manifests = [file, entry].filter((manifest) => manifest !== null && manifest !== undefined);
  const ownRefusal = refusalOf(file, entry, reader);
  const hooks = readHooks(manifests, root, reader);
  const refusal = ownRefusal ?? hooks.refusal;
  const name = (file && !ownRefusal ? textOf(file.fields, 'name') : entry?.name) ?? given;
  if (file && !refusal) reader.faults.push(...pathFaultsOf(file, root), ...unreadCommands(file));

  const filesOf = (part: Part): Component[] =>
    listedPaths(manifests, part, root).map((listed) => ({
      ...listed,
      isFile: listed.path.endsWith('.md'),
    }));
  const listed = {
    agents: filesOf('agents'),
    commands: filesOf('commands'),
    skills: skillsOf(manifests, root, reader),
  };
  const serverFiles = refusal ? [] : serversOf(manifests, root, reader);
  const servers = serverFiles.flatMap(({ fields }) => fields.map(({ key }) => key));
  const hookFiles = refusal ? [] : [...manifests, ...hooks.files];
  const languageFiles = listedPaths(manifests, 'lspServers', root).map(({ path }) => path);
  const programs = [
    ...serverFiles.flatMap(({ path, fields }) =>
      serversAmong(fields, { path, root, when: WITH_SESSION, evidence: 'ran' }),
    ),
    ...(refusal ? [] : programsOf(manifests, languageFiles, root, reader)),
  ];
  const settings = refusal ? null : reader.open(pathWithin(root, 'settings.json'));
  const [agent] = settings && !settings.fault ? textsAt(settings, 'agent') : [];
  if (file) {
    const headline = refusal
      ? `Claude Code refuses this plugin, so ${LOST}`
      : `Loads as the plugin ${code(name)}`;
    const paths = PARTS.flatMap((part) => listed[part].map(({ path }) => path));
    const facts = refusal ? [] : factsOf({ 'Also reads': paths, Servers: servers });
    reader.sources.set(file.path, { applies: !refusal, headline, facts });
  }
  return {
    name,
    root,
    refusal,
    listed,
    replaced: replacedParts(file, listed.skills, root),
    servers: servers.map((server) => spelledInTools(`plugin_${name}_${server}`)),
    agent: agent && {
      ...agent,
      value: agent.value.includes(':') ? agent.value : `${name}:${agent.value}`,
    },
    hasGuard: hookFiles.some(({ fields }) => hasGuard(fields)),
    hooks: hookFiles.flatMap((file) => hooksOf(file, root)),
    programs: agent ? [...programs, takeover(agent)] : programs,
  };
}
