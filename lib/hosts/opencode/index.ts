import { frontmatter } from '../../formats/frontmatter';
import type { Host } from '../../model/host';
import { autorunsOf } from './autoruns';
import { configure } from './configure';
import { fields } from './fields';
import { instructionGlobs, instructions } from './instructions';
import { chooseModel, models } from './models';
import { NO_SETTINGS, type Options, options, type Request, request, type Traits } from './options';
import { lookUp, policy, refuses } from './policy';
import { rank } from './ranking';
import { INLINE_COMMAND, readAgent, readSkill } from './read';
import { settingsFiles } from './settings-files';
import { tools } from './tools';

export const openCode: Host<Options, Request, Traits> = {
  id: 'opencode',
  name: 'OpenCode',
  options,
  request,
  readingDifferences: [],
  configure,
  settingsFiles,
  formats: [frontmatter],
  fields,
  readerEvidence: 'ran',
  listStyle: 'brackets',
  tools,
  listsEveryTool: true,
  models,
  limits: [
    {
      label: 'Levels of nesting, unless the settings allow more',
      value: NO_SETTINGS.mostLevels,
      evidence: 'ran',
    },
  ],
  skillSyntax: { command: INLINE_COMMAND },
  autorunsOf,
  placeholders: { skill: /\$ARGUMENTS/g },
  instructionGlobs,
  instructions,
  read: (file, choices) =>
    file.location.kind === 'agent' ? readAgent(file) : readSkill(file, choices),
  rank,
  lookUp,
  refuses,
  chooseModel,
  policy,
  loadRuntime: () => import('./runtime'),
};
