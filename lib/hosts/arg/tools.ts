import { ownTools, type Tool, toolGroup } from '../../model/tool';

// The assumed names are documented for arg's MCP server, and not for the workspace's own agent.
export const tools: readonly Tool[] = [
  ...toolGroup('read', 'documented', { read_file: 'read', grep: 'search', list_files: 'list' }),
  ...ownTools('read', 'assumed', ['semantic_search', 'download_file', 'get_file_urls']),
  ...toolGroup('write', 'documented', {
    write_file: 'write',
    edit_file: 'edit',
    multi_edit: 'multi-edit',
  }),
  ...toolGroup('write', 'assumed', { move_files: 'move' }),
  ...ownTools('write', 'assumed', ['create_upload_session', 'comment_on_file']),
  ...toolGroup('shell', 'documented', { run_bash: 'shell' }),
  ...toolGroup('browser', 'assumed', {
    browse_url: 'fetch',
    extract_webpage_data: 'fetch',
    screenshot_url: null,
  }),
  ...ownTools('network', 'assumed', ['create_share_link', 'send_notification', 'deploy_server']),
  ...ownTools('network', 'documented', ['deploy_site']),
  ...ownTools('other', 'assumed', [
    'list_share_links',
    'delete_share_link',
    'list_servers',
    'delete_server',
  ]),
  ...toolGroup('other', 'documented', { load_skill: 'load-skill' }),
  ...toolGroup('other', 'assumed', { list_skills: 'list-skills' }),
  ...toolGroup('spawn', 'documented', { run_agent: 'spawn' }),
];
