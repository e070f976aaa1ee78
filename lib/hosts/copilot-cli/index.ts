import { frontmatter } from '../../formats/frontmatter';
import { splitEntries } from '../../formats/values';
import type { Host } from '../../model/host';
import { pluginAutorunsAt } from '../../model/plugin-autoruns';
import { byKind } from '../../model/ranking';
import { autorunsOf } from './autoruns';
import { configure, disables, settingsFiles } from './configure';
import { DESCRIPTION_LENGTH, fields } from './fields';
import { instructionGlobs, instructions } from './instructions';
import { chooseModel, models } from './models';
import { type Options, options, type Request, request, type Traits } from './options';
import { lookUp, MOST_LEVELS, MOST_RUNNING, policy, refuses } from './policy';
import { rankAgents } from './rank-agents';
import { rankSkills } from './rank-skills';
import { readAgent, readSkill } from './read';
import { fitSkillList, LIST_BUDGET } from './skill-list';
import { matchTools, tools } from './tools';

export const copilotCli: Host<Options, Request, Traits> = {
  id: 'copilot-cli',
  name: 'Copilot CLI',
  options,
  request,
  readingDifferences: [],
  configure,
  settingsFiles,
  plugins: {
    manifests: ['plugin.json', '.claude-plugin/plugin.json'],
    autorunsAt: pluginAutorunsAt,
    install: (name, folder) => ({ root: folder, options: { plugins: { [name]: folder || '.' } } }),
  },
  autorunsOf,
  formats: [frontmatter],
  fields,
  readerEvidence: 'ran',
  listStyle: 'brackets',
  tools,
  listsEveryTool: true,
  toolSyntax: { split: splitEntries, match: matchTools },
  models,
  limits: [
    { label: 'Sub-agents running at once', value: MOST_RUNNING, evidence: 'ran' },
    { label: 'Levels of nesting', value: MOST_LEVELS, evidence: 'ran' },
    { label: "Characters of a skill's description", value: DESCRIPTION_LENGTH, evidence: 'ran' },
    { label: 'Characters of the list of skills', value: LIST_BUDGET, evidence: 'ran' },
  ],
  instructionGlobs,
  instructions,
  fitSkillList,
  read: (file) => (file.location.kind === 'agent' ? readAgent(file) : readSkill(file)),
  rank: byKind({ agent: rankAgents, skill: rankSkills }),
  disables,
  lookUp,
  refuses,
  chooseModel,
  policy,
  details: ({ agent }) => ({ effort: agent?.traits.effort ?? null }),
  loadRuntime: () => import('./runtime'),
};
