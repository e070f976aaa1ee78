import { namesOf, ownTools, type Tool, toolGroup } from '../../model/tool';

const readOnlySet = [
  ...toolGroup('read', 'source', {
    read_file: 'read',
    list_dir: 'list',
    grep: 'search',
    glob_files: 'glob',
    codebase_explore: null,
    codebase_search: null,
    codebase_impact: null,
    codebase_status: null,
    git_status: 'git-status',
    git_diff: 'git-diff',
    git_log: 'git-log',
    git_branch: null,
    lsp: null,
    diagnostics: null,
    load_skill: 'load-skill',
  }),
  ...toolGroup('network', 'source', { web_fetch: 'fetch' }),
  ...toolGroup('shell', 'source', {
    run_terminal: 'shell',
    terminal_output: 'shell-output',
    stop_terminal: 'shell-stop',
  }),
  ...ownTools('other', 'source', ['get_mcp_tool', 'get_mcp_tools']),
  ...ownTools('server', 'source', ['call_mcp_tool']),
  ...ownTools('other', 'source', ['list_mcp_resources', 'read_mcp_resource', 'get_mcp_prompt']),
];

const writeAdditions = toolGroup('write', 'source', {
  write_file: 'write',
  edit_file: 'edit',
  apply_patch: 'patch',
  delete_file: 'delete',
  move_file: 'move',
  git_commit: 'git-commit',
  git_checkout: null,
  git_branch_create: null,
});

const parentOnly = [
  ...toolGroup('spawn', 'source', { spawn_subagent: 'spawn', steer_subagent: null }),
  ...ownTools('write', 'source', ['create_plan', 'update_plan', 'update_plan_todo']),
  ...ownTools('other', 'source', ['update_todos', 'ask_user', 'move_workspace', 'resolve_models']),
];

export const READ_ONLY_TOOLS = namesOf(readOnlySet);
export const WRITE_TOOLS = namesOf(writeAdditions);
export const PARENT_ONLY_TOOLS = namesOf(parentOnly);

export const tools: readonly Tool[] = [...readOnlySet, ...writeAdditions, ...parentOnly];
