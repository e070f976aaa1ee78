// Runs in the jail: puts one question to the real Claude Code, and prints the answer.

import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { readQuestion } from '../../inside-jail';
import { type Conversation, MockModel } from '../../mock-model';
import type { AgentRun, Answer } from '../../question';
import { anthropic } from '../../wires/anthropic';
import { launcherFor } from './launch';
import {
  BUILT_IN_AGENTS,
  type Catalog,
  menuOf,
  skillsOffered,
  toolsOffered,
  verdictOn,
} from './observe';
import { type Actor, actorOf, delegationTurns } from './script';

/** A line of the host's output, as far as it is read here. */
interface HostEvent {
  type: string;
  subtype?: string;
  request_id?: string;
  task_id?: string;
  prompt?: string;
  response?: { response: Catalog };
  request?: {
    subtype: string;
    tool_use_id?: string;
    input: { agent_id?: string; permission_mode?: string };
  };
}

const question = readQuestion();
const model = new MockModel();
const main = question.typed
  ? actorOf(model, question)
  : { conversation: model.conversation(), calls: [] };
/** The sub-agent in which a typed skill runs, if it forks. */
const forked = actorOf(model, question);
const children = new Map<string, Actor>();
const asked = new Set<string>();
const tasks = new Map<string, Conversation | undefined>();
const busy = new Set<string>();
const modes = new Map<Conversation | undefined, string | undefined>();

main.conversation.pause = async () => {
  do await sleep(50);
  while (busy.size > 0);
};

const address = await model.listen(anthropic, ({ system, messages }) => {
  if (!system.includes('cc_is_subagent=true')) return main.conversation;
  return messages.map((text) => model.markedIn(text)).findLast(Boolean) ?? forked.conversation;
});
const launch = launcherFor(question, address);

function plan({ agents }: Catalog): void {
  const { spawns, request } = question;
  const own = agents.map(({ name }) => name).filter((name) => !BUILT_IN_AGENTS.includes(name));
  for (const name of spawns === 'all' ? own : spawns) children.set(name, actorOf(model, question));
  main.conversation.turns.push(...delegationTurns(model, children, request));
}

function replyTo({
  subtype,
  tool_use_id: id = '',
  input,
}: NonNullable<HostEvent['request']>): object {
  if (subtype !== 'can_use_tool') {
    modes.set(tasks.get(input.agent_id ?? ''), input.permission_mode);
    return {};
  }
  asked.add(id);
  return question.approves
    ? { behavior: 'allow', updatedInput: input }
    : { behavior: 'deny', message: 'No.' };
}

function noteTask({ subtype, task_id: id = '', prompt = '' }: HostEvent): void {
  if (subtype === 'task_notification') busy.delete(id);
  if (subtype !== 'task_started') return;
  const conversation = model.markedIn(prompt);
  tasks.set(id, conversation);
  if (!conversation?.pause) busy.add(id);
}

/** Null when the host does not start. With `isWarmUp` it is only started, and asked nothing. */
async function runSession(isWarmUp: boolean): Promise<Catalog | null> {
  const host = launch();
  const tell = (message: object): boolean => host.stdin.write(`${JSON.stringify(message)}\n`);
  host.stdin.on('error', () => {});
  const hooks = { SubagentStop: [{ hookCallbackIds: ['stop'] }] };
  tell({ type: 'control_request', request_id: 'start', request: { subtype: 'initialize', hooks } });

  let catalog: Catalog | null = null;
  for await (const line of createInterface({ input: host.stdout })) {
    const event: HostEvent = JSON.parse(line);
    noteTask(event);
    if (event.type === 'control_response' && event.response) {
      catalog = event.response.response;
      if (isWarmUp) await sleep(1500);
      if (isWarmUp) break;
      plan(catalog);
      tell({ type: 'user', message: { role: 'user', content: question.typed ?? 'Begin.' } });
    } else if (event.type === 'control_request' && event.request) {
      const response = {
        subtype: 'success',
        request_id: event.request_id,
        response: replyTo(event.request),
      };
      tell({ type: 'control_response', response });
    } else if (event.type === 'result' && busy.size === 0) {
      break;
    }
  }
  host.kill();
  return catalog;
}

function runOf({ conversation, calls }: Actor): AgentRun[] {
  const { opening } = conversation;
  if (!opening) return [];
  const verdicts = calls.map((call) => verdictOn(call, asked));
  return [
    {
      model: opening.model,
      tools: toolsOffered(opening),
      permissionMode: modes.get(conversation),
      verdicts,
    },
  ];
}

// The plugins of a marketplace with a relative path load from the second start on.
if (Object.values(question.files).some((text) => text.includes('extraKnownMarketplaces')))
  await runSession(true);
const catalog = await runSession(false);
const { opening } = main.conversation;
const actors = question.typed
  ? [[question.typed, forked.conversation.opening ? forked : main] as const]
  : [...children];
const answer: Answer & { version: string } = {
  version: catalog?.claude_code_version ?? '',
  starts: catalog !== null,
  agents: Object.fromEntries(
    (catalog?.agents ?? []).map(({ name, description }) => [name, description]),
  ),
  menu: catalog ? menuOf(catalog) : {},
  offered: opening?.tools.some(({ name }) => name === 'Skill') ? skillsOffered(opening) : null,
  runs: Object.fromEntries(
    actors.flatMap(([name, actor]) => runOf(actor).map((run) => [name, run])),
  ),
};
process.stdout.write(JSON.stringify(answer), () => process.exit());
