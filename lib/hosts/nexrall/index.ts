import { lookUpExactly } from '../common';
import { ruling } from '../evidence';
import type { Host } from '../host';
import { firstModel, ownModel } from '../models';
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

export const nexrall: Host<Options, Request, Settings> = {
  id: 'nexrall',
  name: 'Nexrall',
  options,
  request,
  readingDifferences: [],
  locations,
  orderEvidence,
  plugins: {
    manifests: ['plugin.json', '.claude-plugin/plugin.json'],
    install: (name) => ({ root: `.nexrall/plugins/${name}`, options: {} }),
  },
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
  leavesOut({ settings: { plugin } }, { disabledPlugins }) {
    if (plugin === null || !disabledPlugins.includes(plugin)) return null;
    return ruling('documented', `The plugin \`${plugin}\` is taken as not installed.`);
  },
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
