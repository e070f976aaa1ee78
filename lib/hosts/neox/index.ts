import { frontmatter } from '../../formats/frontmatter';
import { json } from '../../formats/json';
import { configurationOf } from '../../model/configuration';
import { ruling } from '../../model/evidence';
import type { Host } from '../../model/host';
import type { Models } from '../../model/models';
import { AGENT_TYPES } from './agent-types';
import { fields } from './fields';
import { INSTRUCTIONS_LENGTH, instructionGlobs, instructions } from './instructions';
import { locations } from './locations';
import {
  MOST_LEVELS,
  MOST_RUNNING,
  type Options,
  options,
  type Request,
  request,
  type Traits,
} from './options';
import { rank } from './ranking';
import { readRole } from './read-role';
import { DESCRIPTION_LENGTH, NAME_LENGTH, readSkill } from './read-skill';
import { readingDifferences } from './reading-differences';
import { chooseModel, isFork, lookUp, policy, refuses } from './spawn';
import { tools } from './tools';

const EXPLORE_TEMPERATURE = 0.4;

const PASSED_ON = ruling(
  'source',
  'Neox has no aliases and passes it on as a model id, which the provider is likely to reject.',
);

const models: Models = {
  format: 'a plain model id, with no aliases',
  aliases: [],
  examples: ['claude-sonnet-5', 'claude-opus-5', 'claude-haiku-4-5', 'gpt-5.4'],
  inherit: null,
  // A provider may list any id, so only a lone word or another host's syntax is surely wrong.
  faultOf: (reference) => (/^[a-z]+$|::|\s/i.test(reference) ? PASSED_ON : null),
  reference: (_provider, id) => id,
};

export const neox: Host<Options, Request, Traits> = {
  id: 'neox',
  name: 'Neox',
  options,
  request,
  readingDifferences,
  configure: (choices) => configurationOf(choices, locations(choices)),
  settingsFiles: [],
  formats: [frontmatter, json],
  fields,
  readerEvidence: 'source',
  listStyle: 'brackets',
  tools,
  listsEveryTool: false,
  models,
  limits: [
    { label: 'Sub-agents running at once', value: MOST_RUNNING, evidence: 'documented' },
    { label: 'Levels of nesting', value: MOST_LEVELS, evidence: 'source' },
    { label: "Characters of a skill's name", value: NAME_LENGTH, evidence: 'source' },
    { label: "Characters of a skill's description", value: DESCRIPTION_LENGTH, evidence: 'source' },
    { label: 'Characters of project instructions', value: INSTRUCTIONS_LENGTH, evidence: 'source' },
  ],
  instructionGlobs,
  instructions,
  read: (file, situation) =>
    file.location.kind === 'agent' ? readRole(file, situation) : readSkill(file),
  rank,
  lookUp,
  refuses,
  chooseModel,
  policy,
  details({ agent, request: call }): Record<string, string | number | null> {
    if (!agent) return { temperature: EXPLORE_TEMPERATURE };
    if (isFork(call)) return { base: 'fork' };
    const { base, maxTurns } = agent.traits;
    return { base, temperature: AGENT_TYPES.get(base)?.temperature ?? null, maxTurns };
  },
  loadRuntime: () => import('./runtime'),
};
