import { namesOf, ownTools, type Tool, toolGroup } from '../../model/tool';

const foregroundOnly = [
  ...ownTools('read', 'documented', ['ListMcpResourcesTool', 'ReadMcpResourceTool']),
  ...ownTools('other', 'documented', [
    'TaskCreate',
    'TaskGet',
    'TaskList',
    'TaskUpdate',
    'CronCreate',
    'CronDelete',
    'CronList',
    'ListAgents',
    'PushNotification',
    'RemoteTrigger',
    'ReportFindings',
    'SendUserFile',
    'ShareOnboardingGuide',
  ]),
];

const mainOnly = [
  ...ownTools('other', 'documented', [
    'AskUserQuestion',
    'EndConversation',
    'EnterPlanMode',
    'ScheduleWakeup',
    'WaitForMcpServers',
  ]),
  ...ownTools('spawn', 'documented', ['Workflow']),
];

export const FOREGROUND_TOOLS = namesOf(foregroundOnly);
export const MAIN_ONLY_TOOLS = namesOf(mainOnly);

export const tools: readonly Tool[] = [
  ...toolGroup('read', 'documented', { Read: 'read', Grep: 'search', Glob: 'glob', LSP: null }),
  ...toolGroup('write', 'documented', { Write: 'write', Edit: 'edit', NotebookEdit: null }),
  ...toolGroup('shell', 'documented', { Bash: 'shell', PowerShell: null, Monitor: null }),
  ...toolGroup('network', 'documented', {
    WebFetch: 'fetch',
    WebSearch: 'web-search',
    Artifact: null,
  }),
  ...toolGroup('other', 'documented', { Skill: 'load-skill' }),
  ...ownTools('other', 'documented', [
    'ToolSearch',
    'TodoWrite',
    'EnterWorktree',
    'ExitWorktree',
    'TaskStop',
    'SendMessage',
    'SubagentHandback',
    'ExitPlanMode',
  ]),
  ...toolGroup('spawn', 'documented', { Agent: 'spawn' }),
  ...foregroundOnly,
  ...mainOnly,
];
