import { frontmatter } from '../../formats/frontmatter';
import { splitEntries } from '../../formats/values';
import { lookUpExactly } from '../../model/common';
import type { Host } from '../../model/host';
import { autorunsOf } from './autoruns';
import { configure } from './configure';
import { fields, REMOTE_FIELDS } from './fields';
import { instructionGlobs, instructions } from './instructions';
import { chooseModel, models } from './models';
import { MOST_TURNS, type Options, options, type Request, request, type Traits } from './options';
import { policy, refuses } from './policy';
import { disables, rank } from './ranking';
import { PLACEHOLDER, readAgent } from './read-agent';
import { readSkill } from './read-skill';
import { settingsFiles } from './settings-files';
import { matchTools, tools } from './tools';

export const geminiCli: Host<Options, Request, Traits> = {
  id: 'gemini-cli',
  name: 'Gemini CLI',
  options,
  request,
  readingDifferences: [],
  configure,
  settingsFiles,
  autorunsOf,
  formats: [frontmatter],
  fields,
  otherKeys: { agent: REMOTE_FIELDS.map(({ key }) => key) },
  readerEvidence: 'ran',
  listStyle: 'brackets',
  tools,
  listsEveryTool: true,
  toolSyntax: { split: splitEntries, match: matchTools },
  models,
  limits: [
    { label: "A sub-agent's turns, unless it sets its own", value: MOST_TURNS, evidence: 'ran' },
  ],
  placeholders: { agent: PLACEHOLDER },
  instructionGlobs,
  instructions,
  read: (file) => (file.location.kind === 'agent' ? readAgent(file) : readSkill(file)),
  rank,
  disables,
  lookUp: (catalog, { agent = '' }) => lookUpExactly(catalog, agent, 'ran'),
  refuses,
  chooseModel,
  policy,
  details: ({ agent, request: { parentMode } }) => ({
    permissionMode: parentMode,
    maxTurns: agent?.traits.maxTurns ?? null,
  }),
  widestCall: { request: { parentMode: 'yolo' }, when: 'the session is in `yolo` mode' },
  loadRuntime: () => import('./runtime'),
};
