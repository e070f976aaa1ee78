import { namesOf, ownTools, type Tool, toolGroup } from '../../model/tool';

const BROWSER_ACTIONS = `list_surfaces run replay diagnose navigate back forward reload screenshot
  get_state get_aria_tree query get_text read_pages click type press_key scroll hover select_option
  fill_form choose click_at mouse_move drag keyboard_type keyboard_press wait_for
  wait_for_navigation get_console_logs get_network get_response_body expect eval get_cookies
  set_cookies clear_cookies get_local_storage set_local_storage mock_response clear_mocks list_mocks
  set_input_files new_tab close_tab set_viewport wait_for_network_idle highlight a11y_scan
  get_perf_metrics pdf export_storage_state import_storage_state sync_daily_logins wait_for_download
  throttle record_start record_stop get_computed_style get_bbox get_full_dom`.split(/\s+/);

const readTools = [
  ...toolGroup('read', 'source', {
    readfile: 'read',
    search: 'search',
    search_files: 'glob',
    list_directory: 'list',
    show_tree: 'tree',
    smart_tree: 'tree',
    analyze_code: null,
    git_status: 'git-status',
    git_diff: 'git-diff',
    git_blame: null,
    git_branch_list: null,
  }),
  ...toolGroup('network', 'source', { web_search: 'web-search', web_fetch: 'fetch' }),
  ...ownTools('other', 'source', ['report_to_conductor']),
];

const editTools = toolGroup('write', 'source', {
  edit: 'edit',
  write_file: 'write',
  create_directory: 'make-folder',
  delete_file: 'delete',
  rename_file: 'move',
});

const shellTools = [
  ...toolGroup('shell', 'source', {
    execute_shell: 'shell',
    execute_bash: 'shell',
    bash_output: 'shell-output',
    bash_kill: 'shell-stop',
  }),
  ...ownTools('shell', 'source', [
    'execute_python',
    'execute_javascript',
    'PowerShell',
    'run_tests',
    'run_lint',
    'run_format',
    'service_scan',
    'service_adopt',
    'run_dev_server',
    'register_run_config',
    'start_run_config',
    'bind_run_config',
  ]),
];

const browserTools = BROWSER_ACTIONS.map(
  (action): Tool => ({
    name: `browser_${action}`,
    effect: 'browser',
    operation: action === 'navigate' ? 'browse' : null,
    evidence: 'source',
  }),
);

const mainAgentTools = [
  ...toolGroup('spawn', 'source', { agent: 'spawn', explore: null }),
  ...toolGroup('other', 'source', { use_skill: 'load-skill', stop_agent: null, ask_user: null }),
  ...ownTools('spawn', 'source', ['team_run']),
  ...ownTools('server', 'source', ['call_tool']),
  ...ownTools('other', 'source', [
    'select_tools',
    'activate_target',
    'plan_target',
    'check_target_done',
    'abandon_target',
    'pause_target',
    'continue_target',
  ]),
];

export const READ_TOOLS = namesOf(readTools);
export const EDIT_TOOLS = namesOf(editTools);
export const SHELL_TOOLS = namesOf(shellTools);
export const BROWSER_TOOLS = namesOf(browserTools);
export const MAIN_AGENT_TOOLS = namesOf(mainAgentTools);

export const tools: readonly Tool[] = [
  ...readTools,
  ...ownTools('read', 'source', ['read_document']),
  ...editTools,
  ...toolGroup('write', 'source', { edit_batch: null, git_commit: 'git-commit', git_branch: null }),
  ...shellTools,
  ...browserTools,
  ...mainAgentTools,
  ...ownTools('other', 'source', ['research_record']),
];
