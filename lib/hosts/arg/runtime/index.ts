import { ruling } from '../../../model/evidence';
import { only } from '../../../model/policy';
import type { Runtime } from '../../../model/runtime';
import {
  catalog,
  instructionPassages,
  listing,
  MAIN_PROMPT,
  mainPolicy,
  noSuchSkill,
  promptOf,
  taskPassage,
} from '../../../model/runtime/passages';
import { namesOf } from '../../../model/tool';
import type { Options, Request } from '../options';
import { tools as pool } from '../tools';
import { tools } from './tools';

const SWITCHED_OFF = ruling('documented', 'This chat does not have the tool.');
const NOT_IN_SKILL = ruling(
  'assumed',
  'It is not in the `tools` list of the skill being followed.',
);

export const runtime: Runtime<Options, Request, null> = {
  tools,
  pathLimits: {
    confinement: ruling('documented', "File tools stay on the chat's workspace."),
    isHosted: true,
  },
  inherited: ({ sessionModel, parentTools }) => ({ sessionModel, parentTools }),

  brief: ({ agent, grant, task }, scene) => ({
    context: [
      promptOf(agent, false),
      ...instructionPassages(scene.instructions()),
      listing('Available skills', grant.tools.includes('load_skill') ? scene.skills : []),
      taskPassage(task),
    ],
  }),

  mainAgent: ({ sessionModel, parentTools }, scene) => ({
    model: sessionModel,
    policy: mainPolicy(namesOf(pool), 'documented', parentTools && only(parentTools, SWITCHED_OFF)),
    context: [MAIN_PROMPT, ...instructionPassages(scene.instructions()), ...catalog(scene)],
  }),

  invoke({ name, args }, { skills }) {
    const skill = skills.find((candidate) => candidate.name === name);
    if (!skill) return noSuchSkill(name, 'documented');
    return {
      definition: skill,
      template: [args ? `${skill.body}\n\n${args}` : skill.body],
      denials: skill.tools ? [only(skill.tools, NOT_IN_SKILL)] : [],
    };
  },
};
