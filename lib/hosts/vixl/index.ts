import { frontmatter } from '../../formats/frontmatter';
import { configurationOf } from '../../model/configuration';
import { ruling } from '../../model/evidence';
import type { Host } from '../../model/host';
import { only, policyOf, readOnly, without } from '../../model/policy';
import { namesOf } from '../../model/tool';
import { fields } from './fields';
import { instructionGlobs, instructions } from './instructions';
import { locations } from './locations';
import { callKeysOf, lookUp } from './look-up';
import { chooseModel, models } from './models';
import {
  type Options,
  options,
  RESULT_LENGTH,
  type Request,
  request,
  SKILL_LENGTH,
  type Traits,
} from './options';
import { rank } from './ranking';
import { read } from './read';
import { readingDifferences } from './reading-differences';
import { PARENT_ONLY_TOOLS, tools, WRITE_TOOLS } from './tools';

const PARENT_ONLY = without(
  PARENT_ONLY_TOOLS,
  ruling('documented', 'Only the parent ever has this tool.'),
);
const NEEDS_WRITE = without(
  WRITE_TOOLS,
  ruling('documented', 'The call did not ask for `capabilities: write`, and no file can.'),
);
const SANDBOXED = readOnly(
  ruling(
    'source',
    "A read-only sub-agent's shell runs in a sandbox that cannot write the project.",
  ),
);
const NOT_LISTED = ruling('documented', 'It is not in the `tools` list.', 'tools');
const LISTED = ruling('documented', "It is in the `tools` list and in the call's set.", 'tools');
const WHOLE_SET = ruling('documented', "With no `tools` list, it gets the call's whole set.");

export const vixl: Host<Options, Request, Traits> = {
  id: 'vixl',
  name: 'Vixl',
  options,
  request,
  readingDifferences,
  configure: (choices, files) => configurationOf(choices, locations(choices, files)),
  settingsFiles: [],
  formats: [frontmatter],
  fields,
  readerEvidence: 'source',
  listStyle: 'json',
  tools,
  listsEveryTool: true,
  models,
  limits: [
    {
      label: 'Characters of a skill that `load_skill` returns',
      value: SKILL_LENGTH,
      evidence: 'documented',
      role: 'skill-body',
    },
    { label: 'Characters of one tool result', value: RESULT_LENGTH, evidence: 'source' },
    { label: 'Output tokens of one model call', value: 8192, evidence: 'source' },
  ],
  instructionGlobs,
  instructions,
  read,
  rank,
  lookUp,
  callKeysOf,
  refuses({ request: { capabilities, parentMode } }) {
    if (capabilities !== 'write' || (parentMode !== 'ask' && parentMode !== 'plan')) return null;
    return ruling(
      'documented',
      `A chat in ${parentMode} mode may not start a sub-agent that writes.`,
    );
  },
  chooseModel,
  policy({ agent, request: { capabilities } }) {
    const isReadOnly = capabilities === 'read-only';
    const listed = agent?.tools ?? null;
    const limits = isReadOnly ? [NEEDS_WRITE, SANDBOXED] : [];
    const rules = [PARENT_ONLY, listed && only(listed, NOT_LISTED), ...limits];
    return policyOf(namesOf(tools), rules, listed ? LISTED : WHOLE_SET);
  },
  details: ({ agent, request: { capabilities, lockedReasoning } }) => ({
    capabilities,
    reasoning: lockedReasoning ?? agent?.traits.reasoning ?? null,
  }),
  widestCall: { request: { capabilities: 'write' }, when: 'the call asks for write' },
  loadRuntime: () => import('./runtime'),
};
