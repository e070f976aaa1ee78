import { notInMenu } from '../../model/common';
import { declarationOf } from '../../model/declaration';
import { ruling } from '../../model/evidence';
import { DEFAULT_TRAITS, type Traits } from './options';
import { SHELL_GROUP } from './tools';

export const GENERAL_PURPOSE = 'general-purpose';
export const EXPLORE = 'explore';
export const EXPLORE_TOOLS = ['view', 'grep', 'glob', ...SHELL_GROUP];

const DESCRIPTIONS: Record<string, string> = {
  [EXPLORE]: 'Answers questions about the code. It has a shell.',
  task: 'Runs builds and tests, and reports in short.',
  [GENERAL_PURPOSE]: "Takes any job, with the session's tools.",
  'code-review': 'Reviews a change. It is called read-only, and can write.',
  research: 'Looks into a question at length.',
  'security-review': 'Looks for vulnerabilities. It is called read-only, and can write.',
};

export const BUILT_IN_NAMES = Object.keys(DESCRIPTIONS);

export const builtInAgents = Object.entries(DESCRIPTIONS).map(([name, description]) =>
  declarationOf<Traits>(null, {
    name,
    description,
    traits: {
      ...DEFAULT_TRAITS,
      id: name,
      builtIn: name,
      seesInstructions: name === GENERAL_PURPOSE,
    },
    hiddenFromUser: notInMenu('documented'),
  }),
);

const MODEL_ONLY = ruling('ran', 'This built-in skill has no `/` command.');

export const builtInSkills = Object.entries({
  'customize-cloud-agent': "Helps to set up the cloud agent's environment.",
  'github-pr-media': 'Adds an image or a video to a pull request.',
}).map(([name, description]) =>
  declarationOf(null, { name, description, traits: DEFAULT_TRAITS, hiddenFromUser: MODEL_ONLY }),
);
