import { notInMenu } from '../../model/common';
import { type Declaration, declarationOf } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import { DEFAULT_TRAITS, type Traits } from './options';

export const builtInAgents = Object.entries({
  default: 'Takes any job.',
  explorer: 'Answers questions about the code. It can write, as the others can.',
  worker: 'Carries out a part of a change.',
}).map(([name, description]) =>
  declarationOf(null, {
    name,
    description,
    traits: DEFAULT_TRAITS,
    hiddenFromUser: notInMenu('documented'),
  }),
);

const MANUAL_ONLY = ruling('ran', 'This built-in skill is kept from the model.');

function skill(
  name: string,
  description: string,
  hiddenFromModel: Ruling | null = null,
): Declaration<Traits> {
  return declarationOf(null, {
    name,
    description,
    listedAs: '',
    traits: DEFAULT_TRAITS,
    hiddenFromModel,
  });
}

export const builtInSkills = [
  skill('imagegen', 'Makes or edits an image.'),
  skill('openai-docs', "Looks things up in OpenAI's documentation."),
  skill('skill-creator', 'Helps to write a skill.'),
  skill('skill-installer', 'Installs a skill.'),
  skill('create-statusline', 'Sets up a status line.', MANUAL_ONLY),
  skill('review-agent', 'Reviews a change.', MANUAL_ONLY),
];
