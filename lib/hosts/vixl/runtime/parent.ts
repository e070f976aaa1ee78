import { ruling } from '../../../model/evidence';
import { only } from '../../../model/policy';
import type { MainAgent, Scene } from '../../../model/runtime';
import {
  catalog,
  instructionPassages,
  MAIN_PROMPT,
  mainPolicy,
} from '../../../model/runtime/passages';
import { namesOf } from '../../../model/tool';
import type { Options, Request, Traits } from '../options';
import { READ_ONLY_TOOLS, tools } from '../tools';

const ASK = [...READ_ONLY_TOOLS, 'ask_user', 'resolve_models', 'spawn_subagent', 'steer_subagent'];
const PLAN = [...ASK, 'create_plan', 'update_plan', 'update_plan_todo'];

const TOOLS_BY_MODE: Record<Request['parentMode'], string[]> = {
  ask: ASK,
  plan: PLAN,
  orchestrator: [...PLAN, 'update_todos', 'move_workspace'],
  agent: namesOf(tools),
};

export function mainAgent(request: Request, scene: Scene<Options, Traits>): MainAgent {
  const { parentMode, chatModel } = request;
  const { roleModels } = scene.options;
  const lacks = ruling('documented', `A chat in ${parentMode} mode does not have this tool.`);
  return {
    model: chatModel ?? roleModels.agent ?? roleModels.default ?? null,
    policy: mainPolicy(namesOf(tools), 'documented', only(TOOLS_BY_MODE[parentMode], lacks)),
    context: [MAIN_PROMPT, ...instructionPassages(scene.instructions()), ...catalog(scene)],
  };
}
