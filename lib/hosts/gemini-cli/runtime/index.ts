import { loadCommandParser } from '../../../model/command-line';
import { ruling } from '../../../model/evidence';
import { without } from '../../../model/policy';
import type { Runtime } from '../../../model/runtime';
import {
  asWritten,
  catalog,
  instructionPassages,
  listing,
  MAIN_PROMPT,
  promptOf,
  taskPassage,
} from '../../../model/runtime/passages';
import { counted } from '../../../util/wording';
import { chooseModel } from '../models';
import { MOST_TURNS, type Options, type Request, type Traits } from '../options';
import { sessionPolicy } from '../policy';
import { PLACEHOLDER } from '../read-agent';
import { IDLE_TOOLS } from '../tools';
import { tools } from './tools';

const CHILDREN_ONLY = without(
  ['complete_task', ...IDLE_TOOLS.filter((name) => name !== 'update_topic')],
  ruling('ran', 'The main agent does not have it.'),
);
const SESSION_TOOL = ruling('ran', "It is among the session's tools.");
const ONLY_THE_RESULT = ruling(
  'ran',
  'Only what it passes to `complete_task` returns to its parent.',
);

export const runtime: Runtime<Options, Request, Traits> = {
  tools,
  pathLimits: { confinement: ruling('source', 'File tools stay inside the working directory.') },
  inherited: ({ sessionModel, parentMode }) => ({ sessionModel, parentMode }),

  async usesOf(tool, action) {
    if (action.operation !== 'shell') return null;
    const { commands } = (await loadCommandParser())(action.command);
    const texts = commands.map(({ written }) => written);
    return (texts.length > 0 ? texts : [action.command]).map((text) => ({
      tool,
      effect: 'shell',
      text,
    }));
  },

  brief({ agent, isBuiltIn, grant, task }, scene) {
    const prompt = promptOf(agent, isBuiltIn);
    const turns = agent?.traits.maxTurns ?? MOST_TURNS;
    const text = prompt.text.replace(PLACEHOLDER, (found, word) =>
      word === 'query' ? task : found,
    );
    return {
      context: [
        { ...prompt, text },
        listing('Available skills', grant.tools.includes('activate_skill') ? scene.skills : []),
        ...instructionPassages(scene.instructions()),
        taskPassage(task),
      ],
      remarks: [ONLY_THE_RESULT],
      turnLimit: { turns, ruling: ruling('ran', `It has ${counted(turns, 'turn')}.`, 'max_turns') },
    };
  },

  mainAgent(request, scene) {
    const call = { agent: null, request, options: scene.options };
    return {
      model: chooseModel(call).model,
      policy: { ...sessionPolicy(call, [CHILDREN_ONLY]), basis: SESSION_TOOL },
      context: [MAIN_PROMPT, ...catalog(scene), ...instructionPassages(scene.instructions())],
    };
  },

  invoke(call, { skills }) {
    const { by, name } = call;
    const skill = skills.find((one) => ((by === 'user' && one.menuEntry) || one).name === name);
    return asWritten(skill, call);
  },
};
