// Gathers what runs by itself: what the host says of its files, and the scripts behind those.

import { normalize } from 'pathe';
import type { Autorun } from '../model/autorun';
import type { Definition } from '../model/definition';
import { isSkillFileName } from '../model/location';
import { isScript, SCRIPT_EXTENSIONS, scriptAt } from '../model/scripts';
import { SettingsReader } from '../model/settings-reader';
import type { Collection } from '../resolve/collections';
import { isMarkdown, skillFoldersAmong } from '../resolve/place';
import type { Resolution } from '../resolve/resolution';
import type { Situation } from '../resolve/situation';
import type { Part } from '../session/session';
import { addToGroup } from '../util/groups';
import { oncePer } from '../util/once-per';
import { asText, type DiskFiles } from '../workspace/files';
import { type VisibleFile, visibleAt, visibleByPath } from '../workspace/links';
import {
  baseName,
  folderOf,
  foldersAbove,
  isInHome,
  leavesRoot,
  pathWithin,
} from '../workspace/paths';
import { mayRun } from './holders';

/** A script that the workspace may lack, from wherever the project lies. */
export type ScriptReader = (path: string) => VisibleFile['content'] | undefined;

/** The scripts in each skill's folder, by that folder. */
const scriptsBySkill = oncePer((files: DiskFiles) => {
  const visible = [...visibleByPath(files).values()];
  const skillFolders = skillFoldersAmong(visible.map(({ path }) => path));
  const scripts = new Map<string, VisibleFile[]>();
  for (const file of visible) {
    if (isMarkdown(file.path) || !isScript(file)) continue;
    const folder = [...foldersAbove(file.path), ''].find((one) => skillFolders.has(one));
    if (folder !== undefined && (folder !== '' || !isInHome(file.path)))
      addToGroup(scripts, folder, file);
  }
  return scripts;
});

function bundledScripts({ path, body }: Definition, files: DiskFiles): Autorun[] {
  const scripts = isSkillFileName(path) ? scriptsBySkill(files).get(folderOf(path)) : undefined;
  return (scripts ?? []).map((file) => {
    const mention = body.includes(baseName(file.path)) ? 'names it' : 'does not name it';
    return scriptAt(file, `When the model runs it. The skill ${mention}.`, 'documented');
  });
}

/** A word with a script's extension. What a variable at its start stands for is the host's affair. */
const SCRIPT_NAME = new RegExp(
  String.raw`^(?:\$\{?\w+\}?/)?([^$]+\.(?:${SCRIPT_EXTENSIONS.join('|')}))$`,
);

function namedScripts(
  autorun: Autorun,
  { files, options }: Situation,
  read?: ScriptReader,
): Autorun[] {
  const { how, text, when, evidence, root, origin } = autorun;
  if (how === 'script' || how === 'pre-approved') return [];
  const words = text.replace(/["']/g, '').split(/[\s;&|()<>=`]+/);
  return words.flatMap((word) => {
    const name = word.includes('://') ? undefined : SCRIPT_NAME.exec(word)?.[1];
    if (name === undefined) return [];
    const folders = [root ?? folderOf(origin.path), options.cwd ?? '', ''];
    const found = folders
      .map((folder) => normalize(isInHome(name) ? name : pathWithin(folder, name)))
      // A project must not have a file of the home folder printed by naming it.
      .filter((path) => !leavesRoot(path) && isInHome(path) === isInHome(origin.path))
      .flatMap((path) => {
        const content = visibleAt(files, path)?.content ?? read?.(path);
        return content ? { path, content } : [];
      });
    return found[0] ? scriptAt(found[0], when, evidence) : [];
  });
}

function withScripts(
  autoruns: readonly Autorun[],
  situation: Situation,
  read?: ScriptReader,
): Autorun[] {
  const named = autoruns.flatMap((autorun) => namedScripts(autorun, situation, read));
  const scripts = [...autoruns.filter(({ how }) => how === 'script'), ...named];
  const byPath = new Map(scripts.map((script) => [script.origin.path, script]));
  return [...autoruns.filter(({ how }) => how !== 'script'), ...byPath.values()];
}

function statedBy(definition: Definition, { host, files, options }: Situation): Autorun[] {
  const content = files.get(definition.filePath ?? '');
  if (content?.type !== 'text' && content?.type !== 'bytes') return [];
  return host.autorunsOf?.(definition, asText(content).text, options) ?? [];
}

/** The inline commands of the skills that a sub-agent preloads run at its start, whatever its tools. */
function preloadedBy(agent: Definition, { situation, catalog }: Resolution): Autorun[] {
  const spec = situation.host.fields.agent.find(({ preloads }) => preloads);
  return (spec?.preloads?.(agent, catalog.skill) ?? [])
    .flatMap(({ skill, bar }) => (skill && !bar ? statedBy(skill, situation) : []))
    .filter(({ how }) => how === 'inline-command')
    .map((autorun) => ({
      ...autorun,
      when: 'When the sub-agent starts, which preloads this skill.',
    }));
}

export function autorunsOfDefinition(
  definition: Definition,
  resolution: Resolution,
  read?: ScriptReader,
): Autorun[] {
  const { situation } = resolution;
  const isProgram = definition.headerState === 'code' && definition.locationId !== null;
  if (definition.filePath === null || !(mayRun(definition) || isProgram)) return [];
  const further =
    definition.kind === 'agent'
      ? preloadedBy(definition, resolution)
      : bundledScripts(definition, situation.files);
  return withScripts([...statedBy(definition, situation), ...further], situation, read);
}

/** What the settings and the plugins run, whichever definition is used. */
export function autorunsOfSession(
  { resolution, collection }: Part,
  read?: ScriptReader,
): Autorun[] {
  const { situation, autoruns } = resolution;
  const { host, files } = situation;
  const ofPlugin =
    collection?.type === 'plugin'
      ? host.plugins?.autorunsAt?.(collection.root, new SettingsReader(files))
      : undefined;
  // A collection is judged alone, so the settings of the project around it are not its own.
  const own = autoruns.filter(({ origin }) => !collection || ownsPath(collection, origin.path));
  return withScripts([...own, ...(ofPlugin ?? [])], situation, read);
}

function ownsPath({ paths, root }: Collection, path: string): boolean {
  return paths.includes(path) || (root !== '' && path.endsWith('/marketplace.json'));
}
