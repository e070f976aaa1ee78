// Runs in the jail: puts one question to the real Codex, and prints the answer.

import { spawn } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Options, Request } from '@/lib/hosts/codex/options';
import { Delegation } from '../../delegating';
import {
  HOSTS_IN_JAIL,
  inJail,
  outputOf,
  PROJECT_IN_JAIL,
  prepareProject,
  printAnswer,
  readQuestion,
} from '../../inside-jail';
import type { Conversation, ModelRequest } from '../../mock-model';
import type { Answer } from '../../question';
import { responses } from '../../wires/responses';

const VENDOR = `${HOSTS_IN_JAIL}/@openai/codex-linux-${process.arch}/vendor`;
const PROGRAM = `${VENDOR}/${readdirSync(VENDOR)[0]}/bin/codex`;
const OLDER_NAMESPACE = 'multi_agent_v1';

const question = readQuestion();
const { cwd, trust = 'trusted', managedDir }: Partial<Options> = question.options;
const { model, effort, sessionModel, parentMode }: Partial<Request> = question.request;

function offered({ tools }: ModelRequest): Answer['agents'] {
  const list =
    tools.find(({ name }) => name === 'spawn_agent')?.parameters?.properties?.agent_type
      ?.description ?? '';
  const roles = list.matchAll(/^(.*): \{\n([\s\S]*?)\n\}(?=\n.*: \{\n|(?![\s\S]))/gm);
  return Object.fromEntries(
    [...roles].map(([, name, text = '']) => [name, text.split("\n- This role's ")[0]]),
  );
}

let tasks = 0;

const delegation: Delegation = new Delegation(question, {
  offered,
  call(name, message, { tools }) {
    const { namespace = OLDER_NAMESPACE } = tools.find((tool) => tool.name === 'spawn_agent') ?? {};
    const history =
      namespace === OLDER_NAMESPACE ? {} : { task_name: `task_${tasks++}`, fork_turns: 'none' };
    const keys =
      name === null ? {} : { agent_type: name || undefined, model, reasoning_effort: effort };
    return { tool: 'spawn_agent', namespace, args: { message, ...history, ...keys } };
  },
  atOnce: 1,
  // Most models reach their tools through `exec`, which can list them.
  turnsOfChild: () => [
    [
      delegation.model.call({
        tool: 'exec',
        args: { input: 'text(ALL_TOOLS.map((tool) => tool.name))' },
      }),
    ],
  ],
});

/** A call returns at once. Only a few sub-agents may run together, so a parent waits for its own. */
delegation.model.beforeReply = async ({ turns }) => {
  for (const call of turns.flat()) {
    const child = delegation.calls.get(call);
    if (!child || child.idles || !call.result?.text.startsWith('{')) continue;
    for (let waited = 0; !child.hasEnded && waited < 10_000; waited += 10) await sleep(10);
    delegation.calls.delete(call);
    await sleep(100);
  }
};

function toolsOf({ tools }: ModelRequest, { turns }: Conversation): string[] {
  const listed = /\[".*\]/.exec(turns[0]?.[0]?.result?.text ?? '')?.[0] ?? '[]';
  const names: string[] = [...tools.map(({ name }) => name), ...JSON.parse(listed)];
  return [...new Set(names.map((name) => name.replace(`${OLDER_NAMESPACE}__`, '')))];
}

/** A session shows the model no descriptions. The server that editors talk to has them. */
async function loadedSkills(flags: readonly string[]): Promise<Answer['menu']> {
  const server = spawn(PROGRAM, [...flags, 'app-server'], {
    cwd: inJail(cwd),
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const send = (id: number, method: string, params: object): boolean =>
    server.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
  send(1, 'initialize', { clientInfo: { name: 'conformance', version: '1' } });
  for await (const line of createInterface({ input: server.stdout })) {
    const { id, result } = JSON.parse(line);
    if (id === 1) send(2, 'skills/list', { cwds: [inJail(cwd)] });
    if (id !== 2) continue;
    const skills: { name: string; description: string; enabled: boolean; scope: string }[] =
      result.data[0].skills;
    const own = skills.filter(({ enabled, scope }) => enabled && scope !== 'system');
    return Object.fromEntries(own.map(({ name, description }) => [name, description]));
  }
  return {};
}

prepareProject(cwd);
mkdirSync(inJail('~/.codex'), { recursive: true });
if (managedDir !== undefined) symlinkSync(inJail(managedDir), '/etc/codex');
const address = await delegation.listen(responses);
const settings = [
  'model_provider="mock"',
  `model_providers.mock={name="mock",base_url="${address}/v1",env_key="MOCK_KEY"}`,
  'check_for_update_on_startup=false',
  'analytics.enabled=false',
  'otel.metrics_exporter="none"',
  ...['plugins', 'apps', 'api_key_model_discovery', 'daemon_auto_start', 'daemon_updates'].map(
    (name) => `features.${name}=false`,
  ),
  ...(trust === 'unset' ? [] : [`projects={"${PROJECT_IN_JAIL}"={trust_level="${trust}"}}`]),
].flatMap((setting) => ['-c', setting]);
const choices = [
  ...(sessionModel ? ['--model', sessionModel] : []),
  ...(parentMode ? ['--sandbox', parentMode] : []),
];
await outputOf(PROGRAM, [...settings, 'exec', ...choices, 'Begin.'], cwd, { MOCK_KEY: 'made-up' });

const { opening } = delegation.main;
const listed = (opening?.system ?? '').matchAll(/^- (.*?): (?:.* )?\(file: .*\)$/gm);
printAnswer('@openai/codex', {
  ...delegation.answer((request, child) => ({ tools: toolsOf(request, child) })),
  menu: opening ? await loadedSkills(settings) : {},
  offered: [...listed].map(([, name = '']) => name),
  listsAgents: opening?.tools.some(({ name }) => name === 'spawn_agent'),
});
