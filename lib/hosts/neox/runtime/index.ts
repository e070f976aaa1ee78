import { ruling } from '../../../model/evidence';
import type { Briefing, Child, Message, Passage, Runtime, Scene } from '../../../model/runtime';
import {
  catalog,
  conversation,
  instructionPassages,
  MAIN_PROMPT,
  mainPolicy,
  standIn,
  taskPassage,
} from '../../../model/runtime/passages';
import { namesOf } from '../../../model/tool';
import { AGENT_TYPES } from '../agent-types';
import type { Options, Request, Traits } from '../options';
import { isFork } from '../spawn';
import { tools as pool } from '../tools';
import { admit } from './admit';
import { invoke } from './invoke';
import { reply } from './reply';
import { tools } from './tools';

const MESSAGE_LENGTH = 1000;
const EXCERPT_LENGTH = 12_000;

const STOPS = ruling(
  'documented',
  'The `online` type stops at a payment, a login or a captcha.',
  'base',
);
const EXPLORE_PROMPT = standIn(
  'System prompt',
  'Search the code without changing it. Give a conclusion and the key files.',
);

function excerptOf(messages: readonly Message[]): Message[] {
  const excerpt: Message[] = [];
  let length = 0;
  for (const { role, text } of messages.toReversed()) {
    if (length >= EXCERPT_LENGTH) break;
    if (role === 'tool' || role === 'system') continue;
    excerpt.push({ role, text: text.slice(0, MESSAGE_LENGTH) });
    length += Math.min(text.length, MESSAGE_LENGTH);
  }
  return excerpt.reverse();
}

function mainContext(scene: Scene<Options, Traits>): Passage[] {
  return [MAIN_PROMPT, ...instructionPassages(scene.instructions()), ...catalog(scene)];
}

function brief(
  { agent, request, options, task }: Child<Options, Request, Traits>,
  scene: Scene<Options, Traits>,
): Briefing {
  const isIsolated = request.isolation === 'worktree';
  if (!agent) return { context: [EXPLORE_PROMPT, taskPassage(task)], isIsolated };
  if (isFork(request)) {
    const history = conversation('The whole conversation', scene.messages);
    return { context: [...mainContext(scene), history, taskPassage(task)], isIsolated };
  }
  const { base, prompt, maxTurns } = agent.traits;
  const purpose = AGENT_TYPES.get(base)?.purpose;
  const outOfTurns = ruling('source', `\`maxTurns\` ends it after ${maxTurns} turns.`, 'maxTurns');
  return {
    context: [
      { label: 'Role prompt', text: prompt && `${prompt}\n\n---` },
      standIn(`Prompt of the ${base} type`, `${purpose}\nWorking folder: ${scene.cwd}`),
      conversation('Excerpt of recent messages', excerptOf(scene.messages)),
      taskPassage(task),
    ],
    turnLimit: maxTurns === null ? undefined : { turns: maxTurns, ruling: outOfTurns },
    stopsAtGates: base === 'online' && options.reading !== 'source' ? STOPS : undefined,
    isIsolated,
  };
}

export const runtime: Runtime<Options, Request, Traits> = {
  tools,
  pathLimits: { confinement: ruling('assumed', 'File tools stay inside the project.') },
  admit,
  inherited: ({ sessionModel, subagentModel, depth }, { isMainAgent }) => ({
    sessionModel,
    subagentModel,
    depth: isMainAgent ? 1 : depth + 1,
  }),
  brief,
  mainAgent: ({ sessionModel }, scene) => ({
    model: sessionModel,
    policy: mainPolicy(namesOf(pool), 'source'),
    context: mainContext(scene),
  }),
  invoke,
  reply,
};
