import { frontmatter } from '../../formats/frontmatter';
import { lookUpExactly } from '../../model/common';
import { configurationOf } from '../../model/configuration';
import type { Reading } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import type { Host } from '../../model/host';
import { firstModel, ownModel } from '../../model/models';
import { inSteps, replaceRivals, screen, settleTwins } from '../../model/ranking';
import { fields } from './fields';
import { locations, orderEvidence } from './locations';
import { models } from './models';
import {
  MOST_ITERATIONS,
  type Options,
  options,
  type Request,
  request,
  type Settings,
} from './options';
import { policy } from './policy';
import { read } from './read';
import { tools } from './tools';
import { trustPrompt } from './trust-prompt';

function leavesOut({ settings: { plugin } }: Reading<Settings>, choices: Options): Ruling | null {
  if (plugin === null || !choices.disabledPlugins.includes(plugin)) return null;
  return ruling('documented', `The plugin \`${plugin}\` is taken as not installed.`);
}

export const nexrall: Host<Options, Request, Settings> = {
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
  formats: [frontmatter],
  fields,
  readerEvidence: 'assumed',
  listStyle: 'commas',
  tools,
  listsEveryTool: false,
  models,
  skillsRunCommands: true,
  limits: [{ label: 'Iterations of one agent loop', value: MOST_ITERATIONS, evidence: 'source' }],
  // The published material names no instruction file.
  instructionGlobs: [],
  instructions: () => [],
  exhibits: ({ files }) => [trustPrompt(files)],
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
