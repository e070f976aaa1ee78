import { frontmatter } from '../../formats/frontmatter';
import { inlineCommandsIn, WITH_SKILL } from '../../model/autorun';
import { folderPrefix, lookUpExactly } from '../../model/common';
import type { Configuration } from '../../model/configuration';
import { uncheckedFile } from '../../model/configuration';
import type { Declaration } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import type { Host } from '../../model/host';
import { firstModel, ownModel } from '../../model/models';
import type { HostOutput } from '../../model/outputs';
import { pluginAutorunsAt } from '../../model/plugin-autoruns';
import { inSteps, replaceRivals, screen, settleTwins } from '../../model/ranking';
import { SettingsReader, settingsPathsIn } from '../../model/settings-reader';
import type { DiskFiles } from '../../workspace/files';
import { baseName, HOME } from '../../workspace/paths';
import { fields } from './fields';
import { locations, orderEvidence } from './locations';
import { models } from './models';
import {
  MOST_ITERATIONS,
  type Options,
  options,
  type Request,
  request,
  type Traits,
} from './options';
import { policy } from './policy';
import { INLINE_COMMAND, read } from './read';
import { tools } from './tools';

const SKILL_FOLDERS = ['.nexrall/skills/', '.agents/skills/'];
const PLUGIN_FOLDER = /^\.nexrall\/plugins\/[^/]+\//;

const ABOUT = ruling(
  'documented',
  'When you first open the project, Nexrall names these sources. They count once you trust it.',
);

function trustPrompt(files: DiskFiles): HostOutput {
  const plugins = [...files.keys()].flatMap((path) => PLUGIN_FOLDER.exec(path) ?? []);
  const folders = [...SKILL_FOLDERS, ...new Set(plugins.sort())];
  return { title: 'The trust prompt', about: ABOUT, text: folders.join('\n') };
}

function leavesOut({ traits: { plugin } }: Declaration<Traits>, choices: Options): Ruling | null {
  if (plugin === null || !choices.disabledPlugins.includes(plugin)) return null;
  return ruling('documented', `The plugin \`${plugin}\` is taken as not installed.`);
}

const PLUGIN_FILE = /((?:^|\/)\.nexrall\/plugins\/[^/]+)\/(?:(?:hooks\/)?hooks|\.?mcp)\.json$/;

function configure(choices: Options, files: DiskFiles): Configuration<Options> {
  const { cwd, trusted, disabledPlugins } = choices;
  const prefixes = [HOME, ...(trusted ? [folderPrefix(cwd)] : [])];
  const roots = settingsPathsIn(files).flatMap((path) => {
    const name = baseName(PLUGIN_FILE.exec(path)?.[1] ?? '');
    const isOn = name !== '' && !disabledPlugins.includes(name);
    const own = prefixes.map((prefix) => `${prefix}.nexrall/plugins/${name}`);
    return own.filter((root) => isOn && path.startsWith(`${root}/`));
  });
  const reader = new SettingsReader(files);
  reader.autoruns.push(...[...new Set(roots)].flatMap((root) => pluginAutorunsAt(root, reader)));
  for (const { origin } of reader.autoruns)
    reader.report(origin.path, 'It starts with its plugin', {});
  return { ...reader.outcome, options: choices, locations: locations(choices) };
}

export const nexrall: Host<Options, Request, Traits> = {
  id: 'nexrall',
  name: 'Nexrall',
  options,
  request,
  readingDifferences: [],
  configure,
  plugins: {
    manifests: ['plugin.json', '.claude-plugin/plugin.json'],
    autorunsAt: pluginAutorunsAt,
    install: (name) => ({ root: `.nexrall/plugins/${name}`, options: {} }),
  },
  settingsFiles: [uncheckedFile("A plugin's hooks or servers", PLUGIN_FILE)],
  formats: [frontmatter],
  fields,
  readerEvidence: 'assumed',
  listStyle: 'commas',
  tools,
  listsEveryTool: false,
  models,
  skillSyntax: { command: INLINE_COMMAND },
  autorunsOf({ path, kind, body }, text) {
    const trigger = { path, when: WITH_SKILL, evidence: 'source' } as const;
    return kind === 'skill' ? inlineCommandsIn(text, body, INLINE_COMMAND, trigger) : [];
  },
  placeholders: { skill: /\$ARGUMENTS/g },
  limits: [{ label: 'Iterations of one agent loop', value: MOST_ITERATIONS, evidence: 'source' }],
  // The published material names no instruction file.
  instructionGlobs: [],
  instructions: () => [],
  outputs: ({ files }) => [trustPrompt(files)],
  read,
  rank: inSteps(screen({ leavesOut }), settleTwins, replaceRivals({ evidenceFor: orderEvidence })),
  lookUp: (catalog, { agent = '' }) => lookUpExactly(catalog, agent, 'assumed'),
  chooseModel: ({ agent, request: { sessionModel } }) =>
    firstModel(
      [
        ownModel(agent, models, 'documented'),
        { source: 'session', value: sessionModel, evidence: 'documented' },
      ],
      models.aliases,
    ),
  policy,
  loadRuntime: () => import('./runtime'),
};
