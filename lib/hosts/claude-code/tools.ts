import { type Effect, namesOf, ownTools, type Tool, toolGroup } from '../../model/tool';

function conditional(effect: Effect, only: string, names: readonly string[]): Tool[] {
  return ownTools(effect, 'documented', names).map((tool) => ({ ...tool, only }));
}

const SOME_ACCOUNTS = 'on some accounts';

export const TASK_TOOLS = ['TaskCreate', 'TaskGet', 'TaskList', 'TaskUpdate'];

const foregroundOnly = [
  ...conditional('read', 'with a server that has resources', [
    'ListMcpResourcesTool',
    'ReadMcpResourceTool',
  ]),
  ...ownTools('other', 'ran', [
    ...TASK_TOOLS,
    'CronCreate',
    'CronDelete',
    'CronList',
    'ListAgents',
    'ReportFindings',
  ]),
  ...conditional('other', SOME_ACCOUNTS, [
    'PushNotification',
    'RemoteTrigger',
    'SendUserFile',
    'ShareOnboardingGuide',
  ]),
];

const mainOnly = [
  ...ownTools('other', 'ran', ['AskUserQuestion', 'EnterPlanMode', 'ScheduleWakeup']),
  ...conditional('other', SOME_ACCOUNTS, ['EndConversation', 'WaitForMcpServers']),
  ...ownTools('spawn', 'ran', ['Workflow']),
];

export const FOREGROUND_TOOLS = namesOf(foregroundOnly);
export const MAIN_ONLY_TOOLS = namesOf(mainOnly);

export const tools: readonly Tool[] = [
  ...toolGroup('read', 'ran', { Read: 'read', Grep: 'search', Glob: 'glob' }),
  ...conditional('read', 'with a language server', ['LSP']),
  ...toolGroup('write', 'ran', { Write: 'write', Edit: 'edit', NotebookEdit: null }),
  ...toolGroup('shell', 'ran', { Bash: 'shell', Monitor: null }),
  ...conditional('shell', 'on some platforms', ['PowerShell']),
  ...toolGroup('network', 'ran', { WebFetch: 'fetch', WebSearch: 'web-search' }),
  ...conditional('network', SOME_ACCOUNTS, ['Artifact']),
  ...toolGroup('other', 'ran', { Skill: 'load-skill' }),
  ...ownTools('other', 'ran', [
    'ToolSearch',
    'EnterWorktree',
    'ExitWorktree',
    'TaskStop',
    'SendMessage',
    'ExitPlanMode',
  ]),
  ...conditional('other', 'in some sessions', ['TodoWrite', 'SubagentHandback']),
  ...toolGroup('spawn', 'ran', { Agent: 'spawn' }),
  ...foregroundOnly,
  ...mainOnly,
];

export const TOOL_NAMES = namesOf(tools);
export const SHELL_TOOLS = namesOf(tools.filter(({ effect }) => effect === 'shell'));
export const WRITE_TOOLS = namesOf(tools.filter(({ effect }) => effect === 'write'));

export const FORMER_NAMES: ReadonlyMap<string, string> = new Map([
  ['Task', 'Agent'],
  ['KillShell', 'TaskStop'],
  ['KillBash', 'TaskStop'],
  ['ListPeers', 'ListAgents'],
]);
