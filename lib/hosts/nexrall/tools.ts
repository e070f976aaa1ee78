import { namesOf, ownTools, type Tool, toolGroup } from '../../model/tool';

const readTools = [
  ...toolGroup('read', 'documented', { read_file: 'read', search_files: 'search', glob: 'glob' }),
  ...toolGroup('read', 'source', { list_directory: 'list' }),
  ...ownTools('read', 'source', [
    'get_symbols',
    'get_workspace_symbols',
    'find_references',
    'go_to_definition',
    'get_hover',
    'get_diagnostics',
  ]),
];

export const READ_TOOLS = namesOf(readTools);

export const tools: readonly Tool[] = [
  ...readTools,
  ...toolGroup('write', 'documented', { write_file: 'write', delete_file: 'delete' }),
  ...toolGroup('write', 'source', { edit_file: 'edit', multi_edit: 'multi-edit' }),
  ...toolGroup('shell', 'documented', { bash: 'shell' }),
  ...toolGroup('shell', 'source', { bash_output: 'shell-output' }),
  ...toolGroup('network', 'source', { fetch_url: 'fetch' }),
  ...toolGroup('spawn', 'documented', { task: 'spawn' }),
  ...toolGroup('other', 'documented', { use_skill: 'load-skill' }),
];
