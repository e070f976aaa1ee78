import { frontmatter } from '../../formats/frontmatter';
import { toml } from '../../formats/toml';
import type { Host } from '../../model/host';
import { configure } from './configure';
import { fields, IDLE_KEYS, NAME_LENGTH } from './fields';
import { INSTRUCTION_BYTES, instructionGlobs, instructions } from './instructions';
import { chooseModel, effortOf, models } from './models';
import { type Options, options, type Request, request, sandboxOf, type Traits } from './options';
import { lookUp, MOST_RUNNING, policy, refuses } from './policy';
import { disables, rank } from './ranking';
import { readRole } from './read-role';
import { readSkill } from './read-skill';
import { settingsFiles } from './settings-files';
import { fitSkillList, LIST_TOKENS } from './skill-list';
import { tools } from './tools';

export const codex: Host<Options, Request, Traits> = {
  id: 'codex',
  name: 'Codex',
  options,
  request,
  readingDifferences: [],
  configure,
  settingsFiles,
  formats: [toml, frontmatter],
  fields,
  otherKeys: { agent: IDLE_KEYS },
  readerEvidence: 'ran',
  listStyle: 'brackets',
  tools,
  listsEveryTool: true,
  models,
  limits: [
    { label: 'Sub-agents running at once', value: MOST_RUNNING, evidence: 'ran' },
    { label: "Characters of a skill's name", value: NAME_LENGTH, evidence: 'ran' },
    { label: 'Tokens of the list of skills', value: LIST_TOKENS, evidence: 'ran' },
    {
      label: "Bytes of the project's instruction files",
      value: INSTRUCTION_BYTES,
      evidence: 'ran',
    },
  ],
  instructionGlobs,
  instructions,
  fitSkillList,
  read: (file, choices) => (file.location.kind === 'agent' ? readRole : readSkill)(file, choices),
  rank,
  disables,
  lookUp,
  refuses,
  chooseModel,
  policy,
  details: (call) => ({ permissionMode: sandboxOf(call), effort: effortOf(call) }),
  loadRuntime: () => import('./runtime'),
};
