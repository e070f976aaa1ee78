import { frontmatter } from '../../formats/frontmatter';
import { configurationOf } from '../../model/configuration';
import type { Host } from '../../model/host';
import { namesOf } from '../../model/tool';
import { fields } from './fields';
import { instructionGlobs, instructions } from './instructions';
import { locations, PLUGIN_MANIFEST } from './locations';
import { chooseModel, models } from './models';
import { type Options, options, type Request, request, type Traits } from './options';
import { MOST_LEVELS, permissionModeOf, policy } from './policy';
import { rank } from './ranking';
import { MOST_PRELOADED_SKILLS, NAME_LENGTH, readAgent } from './read-agent';
import { LISTING_LENGTH, readSkill } from './read-skill';
import { fitSkillList } from './skill-list';
import { disables, lookUp, MOST_RUNNING, refuses } from './spawn';
import { isMcpEntry, matchTools, splitToolList } from './tool-list';
import { tools } from './tools';

const TOOL_NAMES = namesOf(tools);

export const claudeCode: Host<Options, Request, Traits> = {
  id: 'claude-code',
  name: 'Claude Code',
  options,
  request,
  readingDifferences: [],
  configure: (choices, files) => configurationOf(choices, locations(choices, files)),
  plugins: {
    manifests: [PLUGIN_MANIFEST],
    install: (name, folder) => ({ root: folder, options: { plugins: { [name]: folder || '.' } } }),
  },
  formats: [frontmatter],
  fields,
  readerEvidence: 'ran',
  listStyle: 'commas',
  tools,
  listsEveryTool: true,
  toolSyntax: {
    split: splitToolList,
    match: (entry) => (isMcpEntry(entry) ? null : matchTools(entry, TOOL_NAMES)),
  },
  models,
  skillsRunCommands: true,
  limits: [
    { label: 'Sub-agents running at once', value: MOST_RUNNING, evidence: 'documented' },
    { label: 'Levels of nesting', value: MOST_LEVELS, evidence: 'documented' },
    { label: "Characters of a sub-agent's name", value: NAME_LENGTH, evidence: 'documented' },
    { label: 'Preloaded skills', value: MOST_PRELOADED_SKILLS, evidence: 'documented' },
    { label: "Characters of a skill's listing", value: LISTING_LENGTH, evidence: 'documented' },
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
