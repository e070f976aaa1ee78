// What the scripted model does in one session of Claude Code.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Request } from '@/lib/hosts/claude-code/options';
import { inJail } from '../../inside-jail';
import type { Conversation, MockModel, ScriptedCall } from '../../mock-model';
import type { Question } from '../../question';

/** Sub-agents that are started in one turn. */
const AT_ONCE = 8;

/** A conversation, with the calls of the question that it makes. */
export interface Actor {
  conversation: Conversation;
  calls: ScriptedCall[];
}

export function actorOf(model: MockModel, { calls: asked, options }: Question): Actor {
  const calls = asked.map((call) => model.call(call));
  // The host checks that a file has been read before it looks at any rule for changing it.
  const turns = calls.flatMap((call) => {
    const path = String(call.args.file_path);
    const changesFile =
      /^(Write|Edit)$/.test(call.tool) && existsSync(resolve(inJail(options.cwd as string), path));
    return changesFile
      ? [[model.call({ tool: 'Read', args: { file_path: path } })], [call]]
      : [[call]];
  });
  return { conversation: model.conversation(turns), calls };
}

function delegation(model: MockModel, { mark }: Conversation, keys: object): ScriptedCall {
  return model.call({ tool: 'Agent', args: { description: 'Conformance', prompt: mark, ...keys } });
}

/** The turns in which the main agent starts these sub-agents, at the depth and load that are asked for. */
export function delegationTurns(
  model: MockModel,
  children: ReadonlyMap<string, Actor>,
  request: Partial<Request>,
): ScriptedCall[][] {
  const { depth = 1, running = 0, effort, isolation, background } = request;
  const keys = { model: request.model, effort, isolation, run_in_background: background };
  const calls = [...children].map(([name, { conversation }]) =>
    delegation(model, conversation, { ...keys, subagent_type: name || undefined }),
  );
  let turns: ScriptedCall[][] = [];
  while (calls.length > 0) turns.push(calls.splice(0, depth > 1 ? 1 : AT_ONCE));
  for (let level = 1; level < depth; level++) {
    turns = [[delegation(model, model.conversation(turns), { run_in_background: false })]];
  }
  const idlers = Array.from({ length: running }, () => {
    const idler = Object.assign(model.conversation(), { pause: () => new Promise(() => {}) });
    return delegation(model, idler, {});
  });
  return running > 0 ? [idlers, ...turns] : turns;
}
