import { frontmatter } from '../../formats/frontmatter';
import { lookUpExactly } from '../../model/common';
import { configurationOf } from '../../model/configuration';
import { ruling } from '../../model/evidence';
import type { Host } from '../../model/host';
import { firstOnly, instructionsAt } from '../../model/instructions';
import { firstModel, ownModel } from '../../model/models';
import { only, policyOf, serverToolsIn, without } from '../../model/policy';
import { applyCaps, inSteps, replaceRivals, screen, settleTwins } from '../../model/ranking';
import { namesOf } from '../../model/tool';
import { fields } from './fields';
import { listingOf, listingOutput } from './listing';
import { locations, MOST_PER_KIND } from './locations';
import { models } from './models';
import { type Options, options, type Request, request } from './options';
import { read } from './read';
import { tools } from './tools';
import { upload } from './upload';

const WORKSPACE_INSTRUCTIONS = ['CLAUDE.md', 'AGENTS.md'];
const ASSISTANT_INSTRUCTIONS = ['AGENTS', 'SOUL', 'IDENTITY', 'USER', 'MEMORY', 'BOOTSTRAP'].map(
  (name) => `~/${name}.md`,
);

const NO_NESTING = without(['run_agent'], ruling('assumed', 'A sub-agent cannot start another.'));
const PARENT_LACKS = ruling('assumed', 'Its parent does not have this tool.');
const NOT_LISTED = ruling('documented', 'It is not in the `tools` list.', 'tools');
const LISTED = ruling('documented', 'It is in the `tools` list.', 'tools');
const INHERITED = ruling('documented', "With no `tools` list, it gets all of its parent's tools.");

export const arg: Host<Options, Request, null> = {
  id: 'arg',
  name: 'arg',
  options,
  request,
  readingDifferences: [],
  configure: (choices) => configurationOf(choices, locations(choices)),
  api: { listing: listingOf, upload },
  settingsFiles: [],
  formats: [frontmatter],
  fields,
  readerEvidence: 'assumed',
  listStyle: 'commas',
  tools,
  listsEveryTool: false,
  models,
  limits: [
    { label: 'Sub-agents in a workspace', value: MOST_PER_KIND, evidence: 'documented' },
    { label: 'Skills in a workspace', value: MOST_PER_KIND, evidence: 'documented' },
  ],
  instructionGlobs: [
    ...WORKSPACE_INSTRUCTIONS.map((name) => `**/${name}`),
    ...ASSISTANT_INSTRUCTIONS,
  ],
  instructions: (files, { assistantWorkspace, cwd }) => [
    ...instructionsAt(files, assistantWorkspace ? ASSISTANT_INSTRUCTIONS : [], 'documented'),
    ...firstOnly(instructionsAt(files, WORKSPACE_INSTRUCTIONS, 'documented', cwd), 'assumed'),
  ],
  outputs: ({ catalog }) => [listingOutput(catalog)],
  read,
  rank: inSteps(screen(), settleTwins, applyCaps, replaceRivals()),
  disables(kind, { name }, situation) {
    const list = kind === 'agent' ? 'disabled_agents' : 'disabled_skills';
    if (!situation[list].includes(name)) return null;
    return ruling('documented', `This run lists \`${name}\` in \`${list}\`.`);
  },
  lookUp: (catalog, { agent = '' }) => lookUpExactly(catalog, agent, 'documented'),
  chooseModel({ agent, request: { sessionModel } }) {
    const own = ownModel(agent, models, 'documented');
    const fault = agent?.model ? models.faultOf(agent.model) : null;
    const file = fault ? { ...own, ignored: fault.text, evidence: fault.evidence } : own;
    const run = { source: 'session', value: sessionModel, evidence: 'documented' } as const;
    return firstModel([file, run], models.aliases);
  },
  policy({ agent, request: { parentTools } }) {
    const listed = agent?.tools ?? null;
    const rules = [
      NO_NESTING,
      parentTools ? only(parentTools, PARENT_LACKS) : null,
      listed && only(listed, NOT_LISTED),
    ];
    // The known tools are only some of arg's, so a parent may have others.
    const pool = new Set([...namesOf(tools), ...(parentTools ?? [])]);
    const policy = policyOf([...pool], rules, listed ? LISTED : INHERITED);
    return { ...policy, serverTools: parentTools ? [] : serverToolsIn(listed) };
  },
  loadRuntime: () => import('./runtime'),
};
