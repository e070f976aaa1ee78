import { namesOf, ownTools, type Tool, toolGroup } from '../../model/tool';

/** Valid in a list, and not given to a sub-agent in a default setup. */
export const IDLE_TOOLS =
  `read_many_files update_topic get_internal_docs exit_plan_mode read_mcp_resource list_mcp_resources
  tracker_create_task tracker_update_task tracker_get_task tracker_list_tasks tracker_add_dependency
  tracker_visualize`.split(/\s+/);

/** A sub-agent has these with no list, and a list that names one is refused. */
export const UNLISTABLE_TOOLS = ['list_background_processes', 'read_background_output'];

export const tools: readonly Tool[] = [
  ...toolGroup('read', 'ran', {
    read_file: 'read',
    list_directory: 'list',
    glob: 'glob',
    grep_search: 'search',
  }),
  ...toolGroup('write', 'ran', { write_file: 'write', replace: 'edit' }),
  ...toolGroup('shell', 'ran', { run_shell_command: 'shell' }),
  ...toolGroup('network', 'ran', { web_fetch: 'fetch', google_web_search: 'web-search' }),
  ...toolGroup('other', 'ran', { activate_skill: 'load-skill' }),
  ...ownTools('other', 'ran', ['write_todos', 'enter_plan_mode', 'ask_user', 'complete_task']),
  ...ownTools('read', 'ran', UNLISTABLE_TOOLS),
  ...ownTools('other', 'ran', IDLE_TOOLS),
  ...toolGroup('spawn', 'ran', { invoke_agent: 'spawn' }),
];

const NAMES = namesOf(tools);
const OUTSIDE_TOOL = /^discovered_tool_|^mcp_(\*|[a-zA-Z\d.:-]+_(\*|(?!_+$)[\w.:-]+))$/;

export function currentNameOf(tool: string): string {
  return tool === 'search_file_content' ? 'grep_search' : tool;
}

/** An entry that stands for no tool costs the whole file. */
export function matchTools(entry: string): readonly string[] | null {
  if (entry === '*') return NAMES;
  if (OUTSIDE_TOOL.test(entry)) return null;
  const name = currentNameOf(entry);
  return NAMES.includes(name) && !UNLISTABLE_TOOLS.includes(name) ? [name] : [];
}
