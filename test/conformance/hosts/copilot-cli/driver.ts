// Runs in the jail: puts one question to the real Copilot CLI, and prints the answer.

import type { Options, Request } from '@/lib/hosts/copilot-cli/options';
import { Delegation, entriesOf, taggedEntries } from '../../delegating';
import {
  CACHE_IN_JAIL,
  HOME_IN_JAIL,
  HOSTS_IN_JAIL,
  inJail,
  outputOf,
  prepareProject,
  printAnswer,
  readQuestion,
} from '../../inside-jail';
import type { ModelRequest } from '../../mock-model';
import { mockServersFor } from '../../mock-server';
import type { Answer } from '../../question';
import { chatCompletions } from '../../wires/chat-completions';

const PACKAGE = `@github/copilot-linux-${process.arch}`;

interface LoadedSkill {
  name: string;
  description: string;
  source: string;
  enabled: boolean;
  userInvocable: boolean;
}

const question = readQuestion();
const options: Partial<Options> = question.options;
const { model, sessionModel = 'claude-sonnet-5', running }: Partial<Request> = question.request;

function offered({ tools }: ModelRequest): Answer['agents'] {
  const task = tools.find(({ name }) => name === 'task');
  const names = task?.parameters?.properties?.agent_type?.enum ?? [];
  return entriesOf(task?.description ?? '', names, (name) => `- **${name}**: `);
}

const delegation = new Delegation(question, {
  offered,
  call(name, prompt) {
    const keys = name === null ? { agent_type: 'general-purpose' } : { agent_type: name, model };
    const mode = name === null && running ? 'background' : 'sync';
    return { tool: 'task', args: { name: 'check', description: 'Check', prompt, mode, ...keys } };
  },
  atOnce: 8,
});

function flagsOf({
  plugins = {},
  addDirs = [],
  excludedTools = [],
  availableTools = [],
  mcpTools = [],
}: Partial<Options>): string[] {
  const mcpServers = mockServersFor(
    mcpTools.map((name) => name.split('/')),
    { tools: ['*'] },
  );
  return [
    ...[
      '-p',
      'Begin.',
      '--allow-all-tools',
      '--trust-folder',
      '--output-format=json',
      '--disable-client-telemetry',
    ],
    ...Object.values(plugins).map((root) => `--plugin-dir=${inJail(root)}`),
    ...addDirs.map((folder) => `--add-dir=${inJail(folder)}`),
    ...excludedTools.map((name) => `--excluded-tools=${name}`),
    ...availableTools.map((name) => `--available-tools=${name}`),
    `--additional-mcp-config=${JSON.stringify({ mcpServers })}`,
  ];
}

prepareProject(options.cwd);
const variables = Object.entries(options.env ?? {}).map(([name, value]) => [
  name,
  String(value).replaceAll('~/', `${HOME_IN_JAIL}/`),
]);
const output = await outputOf(
  `${HOSTS_IN_JAIL}/${PACKAGE}/copilot`,
  flagsOf(options),
  options.cwd,
  {
    // With no budget, every skill that is offered can be seen to be.
    SKILL_CHAR_BUDGET: '10000000',
    ...Object.fromEntries(variables),
    XDG_CACHE_HOME: CACHE_IN_JAIL,
    COPILOT_OFFLINE: 'true',
    COPILOT_AUTO_UPDATE: 'false',
    COPILOT_MODEL: sessionModel,
    COPILOT_PROVIDER_BASE_URL: `${await delegation.listen(chatCompletions)}/v1`,
    COPILOT_PROVIDER_API_KEY: 'made-up-key-0000',
  },
);

const event = output
  .split('\n')
  .findLast((line) => line.includes('"session.skills_loaded"') && !line.includes('"agentId"'));
const loaded: LoadedSkill[] = event ? JSON.parse(event).data.skills : [];
const inMenu = loaded.filter(
  ({ source, enabled, userInvocable }) => source !== 'builtin' && enabled && userInvocable,
);
printAnswer(PACKAGE, {
  ...delegation.answer(),
  menu: Object.fromEntries(inMenu.map(({ name, description }) => [name, description])),
  offered: Object.keys(taggedEntries(delegation.main.opening?.system ?? '', 'skill')),
});
