import { ownTools, type Tool, toolGroup } from '../../model/tool';
import { entryFor } from './models';

export const SHELL_TOOLS = ['exec_command', 'write_stdin'];

const RESOURCES = ['list_mcp_resources', 'list_mcp_resource_templates', 'read_mcp_resource'];
const GOALS = ['create_goal', 'get_goal', 'update_goal'];
const SCRIPTED = [
  'exec',
  'wait',
  ...RESOURCES,
  ...GOALS.map((name) => `goals__${name}`),
  'message_user__request_user_input',
];
const CLOCK = ['sleep', 'clock__curr_time'];
const TEAM = ['send_message', 'followup_task', 'wait_agent', 'interrupt_agent', 'list_agents'];
const OLDER_TEAM = ['close_agent', 'resume_agent', 'send_input', 'wait_agent'];

export const tools: readonly Tool[] = [
  ...toolGroup('shell', 'ran', { exec_command: 'shell', write_stdin: 'shell-output' }),
  ...toolGroup('write', 'ran', { apply_patch: 'patch' }),
  ...toolGroup('network', 'ran', { web_search: 'web-search' }),
  ...toolGroup('spawn', 'ran', { spawn_agent: 'spawn' }),
  ...ownTools('read', 'ran', ['view_image']),
  ...ownTools('other', 'ran', [
    ...new Set([...SCRIPTED, ...GOALS, ...CLOCK, ...TEAM, ...OLDER_TEAM]),
    'list_agent_models',
    'tool_search',
    'request_user_input',
  ]),
];

const NEVER_DELEGATE = ['gpt-5.5', 'gpt-5.6-luna', 'codex-auto-review'];

/** A session on one of these models follows older rules for its sub-agents. */
export function isOlder(model: string): boolean {
  return NEVER_DELEGATE.includes(entryFor(model)?.id ?? 'gpt-5.5');
}

/** An agent's tools follow from its model. Those for delegating are left to `teamTools`. */
export function toolsOfModel(model: string): string[] {
  const id = entryFor(model)?.id;
  const shared = [...SHELL_TOOLS, 'view_image'];
  if (id === undefined) return [...shared, 'web_search', 'request_user_input', ...GOALS];
  if (id === 'gpt-5.5') return [...shared, 'apply_patch', 'tool_search', 'web_search'];
  return [...shared, 'apply_patch', ...SCRIPTED, ...(id.startsWith('gpt-6') ? CLOCK : [])];
}

export function teamTools(hasOlderRules: boolean): string[] {
  return ['spawn_agent', 'list_agent_models', ...(hasOlderRules ? OLDER_TEAM : TEAM)];
}
