// Gathers what runs by itself: what the host says of its files, and the scripts behind those.

import type { Autorun } from '../model/autorun';
import type { Definition } from '../model/definition';
import { SettingsReader } from '../model/settings-reader';
import type { Collection } from '../resolve/collections';
import type { Resolution } from '../resolve/resolution';
import type { Situation } from '../resolve/situation';
import type { Part } from '../session/session';
import { asText } from '../workspace/files';
import { mayRun } from './holders';
import { bundledScripts, namedScripts, type ScriptReader, scriptsBeside } from './scripts';

function withScripts(
  autoruns: readonly Autorun[],
  situation: Situation,
  read?: ScriptReader,
): Autorun[] {
  const named = autoruns.flatMap((autorun) => namedScripts(autorun, situation, read));
  const besides = named.flatMap((script) => scriptsBeside(script, situation.files));
  // Of two entries for one script, the later says more: that a command names it.
  const scripts = [...besides, ...autoruns.filter(({ how }) => how === 'script'), ...named];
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
