import { frontmatter } from '../../formats/frontmatter';
import { lookUpExactly } from '../../model/common';
import { configurationOf } from '../../model/configuration';
import type { Declaration } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import type { Host } from '../../model/host';
import { firstModel, ownModel } from '../../model/models';
import type { HostOutput } from '../../model/outputs';
import { inSteps, replaceRivals, screen, settleTwins } from '../../model/ranking';
import type { DiskFiles } from '../../workspace/files';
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

export const nexrall: Host<Options, Request, Traits> = {
  id: 'nexrall',
  name: 'Nexrall',
  options,
  request,
  readingDifferences: [],
  configure: (choices) => configurationOf(choices, locations(choices)),
  plugins: {
    manifests: ['plugin.json', '.claude-plugin/plugin.json'],
    install: (name) => ({ root: `.nexrall/plugins/${name}`, options: {} }),
  },
  settingsFiles: [],
  formats: [frontmatter],
  fields,
  readerEvidence: 'assumed',
  listStyle: 'commas',
  tools,
  listsEveryTool: false,
  models,
  skillSyntax: { command: INLINE_COMMAND },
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
