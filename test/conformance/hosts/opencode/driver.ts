// Runs in the jail: puts one question to the real OpenCode, and prints the answer.

import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Options, Request } from '@/lib/hosts/opencode/options';
import { HOME } from '@/lib/workspace/paths';
import { Delegation, entriesOf, taggedEntries } from '../../delegating';
import {
  HOME_IN_JAIL,
  inJail,
  PROJECT_IN_JAIL,
  prepareProject,
  printAnswer,
  readQuestion,
} from '../../inside-jail';
import type { ModelRequest, ScriptedCall } from '../../mock-model';
import type { Answer, ToolCall, Verdict } from '../../question';
import { chatCompletions } from '../../wires/chat-completions';
import { PACKAGE, type Server, startServer } from './server';

const question = readQuestion();
const options: Partial<Options> = question.options;
const {
  sessionModel = 'anthropic/claude-sonnet-5',
  parent = 'build',
  depth = 1,
}: Partial<Request> = question.request;
const named = Object.values(question.files).flatMap((text) =>
  [...text.matchAll(/model["']?\s*:\s*["']?([^\s"'/]+\/[^\s"',]+)/g)].map(
    ([, model = '']) => model,
  ),
);
const models = [sessionModel, ...(options.models ?? named)];
let agents: { name: string; model?: object }[] = [];

function offered({ tools }: ModelRequest): Answer['agents'] {
  const [, list = ''] = (tools.find(({ name }) => name === 'task')?.description ?? '').split(
    /Available agent types.*\n/,
  );
  const entries = entriesOf(
    list,
    agents.map(({ name }) => String(name)),
    (name) => `- ${name}: `,
  );
  const undescribed = /^This subagent should only be called manually/;
  return Object.fromEntries(
    Object.entries(entries).map(([name, text]) => [name, undescribed.test(text) ? '' : text]),
  );
}

/** Only the shell knows `~`, so a model writes the whole path. */
function withHomeSpeltOut({ tool, args }: ToolCall): ToolCall {
  const filePath = String(args.filePath ?? '');
  return filePath.startsWith(HOME)
    ? { tool, args: { ...args, filePath: filePath.replace(HOME, `${HOME_IN_JAIL}/`) } }
    : { tool, args };
}

const delegation: Delegation = new Delegation(question, {
  offered,
  call: (name, prompt) => ({
    tool: 'task',
    args: { description: 'Check', prompt, subagent_type: name ?? parent },
  }),
  atOnce: 8,
  turnsOfChild: () => question.calls.map((call) => [delegation.model.call(withHomeSpeltOut(call))]),
});

/** The host names only the first file that stops it, so each is taken away in turn. */
async function removeStoppers(server: Server): Promise<string[]> {
  const stoppers: string[] = [];
  for (;;) {
    // The server remembers a failure for each folder, so every try starts in a new one.
    const folder = join(inJail(options.cwd), stoppers.length > 0 ? `try-${stoppers.length}` : '');
    mkdirSync(folder, { recursive: true });
    const { data } = await server.ask<{ data?: { path?: string } }>(`/config?directory=${folder}`);
    if (!data?.path) return stoppers;
    stoppers.push(data.path.replace(`${PROJECT_IN_JAIL}/`, '').replace(`${HOME_IN_JAIL}/`, HOME));
    rmSync(data.path);
  }
}

interface Approval {
  id: string;
  tool?: { callID: string };
}

/** Returns the ids of the calls that asked. Each is approved. */
async function runSession(server: Server): Promise<Set<string>> {
  const { id } = await server.ask<{ id: string }>('/session', { title: 'Check' });
  const agent = depth > 1 ? 'build' : parent;
  const [providerID, ...rest] = sessionModel.split('/');
  const model = agents.find(({ name }) => name === agent)?.model ?? {
    providerID,
    modelID: rest.join('/'),
  };
  const asked = new Set<string>();
  await server.listen<Approval>('permission.asked', ({ id: request, tool }) => {
    asked.add(tool?.callID ?? '');
    server.ask(`/permission/${request}/reply`, { reply: 'once' });
  });
  const parts = [{ type: 'text', text: 'Begin.' }];
  await server.ask(`/session/${id}/message`, { agent, model, parts });
  return asked;
}

function verdictOn({ id, result }: ScriptedCall, asked: ReadonlySet<string>): Verdict {
  if (!result || /rule which prevents|unavailable tool|depth limit/i.test(result.text))
    return 'refused';
  return asked.has(id) ? 'asks' : 'runs';
}

prepareProject(options.cwd);
const address = await delegation.listen(chatCompletions);
let server = await startServer(options, models, address);
const stoppers = await removeStoppers(server);
// A header is repaired only once in a process, so the session needs a new one.
if (stoppers.length > 0) {
  server.stop();
  server = await startServer(options, models, address);
}
agents = await server.ask('/agent');
// An error takes the place of the list when the host cannot sort its agents.
const asked = Array.isArray(agents) ? await runSession(server) : new Set<string>();
server.stop();

const skills = taggedEntries(delegation.main.opening?.system ?? '', 'skill');
printAnswer(PACKAGE, {
  ...delegation.answer(({ tools }, { turns }) => ({
    // A server has somebody to put a question to, which `opencode run` has not.
    tools: tools.map(({ name }) => name).filter((name) => name !== 'question'),
    verdicts: turns.flat().map((call) => verdictOn(call, asked)),
  })),
  menu: skills,
  offered: Object.keys(skills),
  stoppers,
});
