import { ruling } from '../../../model/evidence';
import { without } from '../../../model/policy';
import type { Child, Passage, Runtime } from '../../../model/runtime';
import {
  asWritten,
  catalog,
  instructionPassages,
  listing,
  MAIN_PROMPT,
  promptOf,
  taskPassage,
} from '../../../model/runtime/passages';
import { builtInAgents } from '../built-ins';
import { preloads } from '../fields';
import { DEFAULT_TRAITS, type Options, type Request, type Traits } from '../options';
import { sessionPolicy } from '../policy';
import { CUSTOM_ONLY, ON_REQUEST } from '../tools';
import { tools } from './tools';

const SUB_AGENTS_ONLY = without(
  [...CUSTOM_ONLY, ...ON_REQUEST],
  ruling('ran', 'The main agent does not have it.'),
);
const SESSION_TOOL = ruling('ran', "It is among the session's tools.");
const ALL_APPROVED = ruling(
  'documented',
  'This is a session that approves every call, as with `--allow-all`. An interactive one asks before it writes, runs a command or leaves the project.',
);
const AMBIGUOUS = ruling(
  'ran',
  'Two skills have this name in different letter case, so neither loads.',
);

function promptFor({ agent, isBuiltIn }: Child<Options, Request, Traits>): Passage {
  const { builtIn, prompt } = agent?.traits ?? DEFAULT_TRAITS;
  if (builtIn) return promptOf(builtInAgents.find(({ name }) => name === builtIn) ?? null, true);
  const own = promptOf(agent, isBuiltIn);
  return { ...own, text: prompt ?? own.text };
}

export const runtime: Runtime<Options, Request, Traits> = {
  tools,
  pathLimits: { confinement: null },
  admit: ({ request }, running) => ({
    request: { ...request, running: request.running + running.length },
  }),
  inherited: ({ depth }, { isMainAgent, model, tools: callerTools }) => ({
    sessionModel: model ?? undefined,
    ...(isMainAgent ? {} : { depth: depth + 1, callerTools }),
  }),

  brief(child, scene) {
    const { agent } = child;
    const { seesInstructions } = agent?.traits ?? DEFAULT_TRAITS;
    const skills = agent ? preloads(agent, scene.skills).flatMap(({ skill }) => skill ?? []) : [];
    return {
      context: [
        promptFor(child),
        ...instructionPassages(seesInstructions ? scene.instructions() : []),
        listing('Available skills', child.grant.tools.includes('skill') ? scene.skills : []),
        taskPassage(child.task),
      ],
      preloads: skills.map((definition) => ({ definition, template: [definition.body] })),
      remarks: [ALL_APPROVED],
    };
  },

  mainAgent: ({ sessionModel }, scene) => ({
    model: sessionModel,
    policy: {
      ...sessionPolicy(scene.options, sessionModel, [SUB_AGENTS_ONLY]),
      basis: SESSION_TOOL,
    },
    context: [MAIN_PROMPT, ...catalog(scene), ...instructionPassages(scene.instructions())],
    remarks: [ALL_APPROVED],
  }),

  invoke(call, { skills }) {
    const [skill, second] = skills.filter(
      ({ name }) => name.toLowerCase() === call.name.toLowerCase(),
    );
    if (second && call.by === 'model') return { refusal: AMBIGUOUS, exists: true };
    return asWritten(skills.find(({ name }) => name === call.name) ?? skill, call);
  },
};
