import { ruling } from '../../../model/evidence';
import { firstModel, ownModel } from '../../../model/models';
import { readOnly } from '../../../model/policy';
import type { Runtime } from '../../../model/runtime';
import {
  barFor,
  catalog,
  listing,
  MAIN_PROMPT,
  mainPolicy,
  noSuchSkill,
  promptOf,
  taskPassage,
  templateOf,
} from '../../../model/runtime/passages';
import { namesOf } from '../../../model/tool';
import { models } from '../models';
import { MOST_ITERATIONS, type Options, type Request, type Traits } from '../options';
import { INLINE_COMMAND } from '../read';
import { tools as pool } from '../tools';
import { tools } from './tools';

const PLAN_MODE = readOnly(
  ruling('assumed', "`mode: plan` makes the skill's turn read-only.", 'mode'),
);

const turnLimit = {
  turns: MOST_ITERATIONS,
  ruling: ruling('source', `An agent's loop ends after ${MOST_ITERATIONS} iterations.`),
};

export const runtime: Runtime<Options, Request, Traits> = {
  tools,
  pathLimits: { confinement: ruling('assumed', 'File tools stay inside the project.') },
  inherited: ({ sessionModel }) => ({ sessionModel }),

  brief: ({ agent, isBuiltIn, grant, task, notes }, { skills }) => ({
    context: [
      promptOf(agent, isBuiltIn),
      { label: 'Its own notes', text: notes.join('\n') },
      listing('Available skills', grant.tools.includes('use_skill') ? skills : []),
      taskPassage(task),
    ],
    turnLimit,
    keepsNotes: agent?.traits.hasMemory,
    needsNoteTool: agent?.traits.hasMemory,
  }),

  mainAgent: ({ sessionModel }, scene) => ({
    model: sessionModel,
    policy: mainPolicy(namesOf(pool), 'documented'),
    context: [MAIN_PROMPT, ...catalog(scene)],
    turnLimit,
  }),

  invoke({ by, name, args }, { skills }) {
    const skill = skills.find((candidate) => candidate.name === name);
    if (!skill) return noSuchSkill(name, 'documented');
    const refusal = barFor(skill, by);
    if (refusal) return { refusal, exists: true };
    const fill = (text: string): string => text.replaceAll('$ARGUMENTS', () => args);
    return {
      definition: skill,
      template: skill.filePath === null ? null : templateOf(skill.body, INLINE_COMMAND, fill),
      model: firstModel([ownModel(skill, models, 'documented')], models.aliases).model,
      denials: skill.traits.mode === 'plan' ? [PLAN_MODE] : [],
    };
  },
};
