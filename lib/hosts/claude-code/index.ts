import { frontmatter } from '../../formats/frontmatter';
import type { Host } from '../../model/host';
import { autorunsOf } from './autoruns';
import { configure } from './configure';
import { fields } from './fields';
import { instructionGlobs, instructions } from './instructions';
import { chooseModel, models } from './models';
import { type Options, options, type Request, request, type Traits } from './options';
import { declaredPlugins } from './plugins/enabled';
import { PLUGIN_MANIFEST } from './plugins/keys';
import { MOST_LEVELS, permissionModeOf, policy } from './policy';
import { rank } from './ranking';
import { MOST_PRELOADED_SKILLS, NAME_LENGTH, readAgent } from './read-agent';
import { LISTING_LENGTH, readSkill } from './read-skill';
import { settingsFiles } from './settings/files';
import { fitSkillList } from './skill-list';
import { FILLED_IN_SKILLS, skillSyntax } from './skill-syntax';
import { disables, lookUp, MOST_RUNNING, refuses } from './spawn';
import { matchTools, splitToolList } from './tool-list';
import { tools } from './tools';

export const claudeCode: Host<Options, Request, Traits> = {
  id: 'claude-code',
  name: 'Claude Code',
  options,
  request,
  readingDifferences: [],
  configure,
  settingsFiles,
  plugins: {
    manifests: [PLUGIN_MANIFEST],
    declaredIn: declaredPlugins,
    install: (name, folder) => ({ root: folder, options: { plugins: { [name]: folder || '.' } } }),
  },
  formats: [frontmatter],
  fields,
  readerEvidence: 'ran',
  listStyle: 'commas',
  tools,
  listsEveryTool: true,
  toolSyntax: { split: splitToolList, match: matchTools },
  models,
  skillSyntax,
  autorunsOf,
  placeholders: { skill: FILLED_IN_SKILLS },
  limits: [
    { label: 'Sub-agents running at once', value: MOST_RUNNING, evidence: 'ran' },
    { label: 'Levels of nesting', value: MOST_LEVELS, evidence: 'ran' },
    { label: "Characters of a sub-agent's name", value: NAME_LENGTH, evidence: 'ran' },
    { label: 'Preloaded skills', value: MOST_PRELOADED_SKILLS, evidence: 'ran' },
    { label: "Characters of a skill's listing", value: LISTING_LENGTH, evidence: 'ran' },
  ],
  instructionGlobs,
  instructions,
  fitSkillList,
  read: (file, situation) =>
    file.location.kind === 'agent' ? readAgent(file, situation) : readSkill(file, situation),
  disables,
  rank,
  lookUp,
  refuses,
  chooseModel,
  policy,
  details(call) {
    const traits = call.agent?.traits;
    const variable = call.options.env.CLAUDE_CODE_EFFORT_LEVEL;
    return {
      permissionMode: permissionModeOf(call),
      effort: variable ?? call.request.effort ?? traits?.effort ?? null,
      maxTurns: traits?.maxTurns ?? null,
    };
  },
  widestCall: {
    request: { parentMode: 'acceptEdits', background: false },
    when: 'its parent accepts edits',
  },
  loadRuntime: () => import('./runtime'),
};
