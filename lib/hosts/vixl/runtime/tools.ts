import * as z from 'zod';
import {
  ARG,
  EDIT_FILE,
  GIT_STATUS,
  GLOB,
  LIST_FOLDER,
  LOAD_SKILL,
  optionalCount,
  optionalFlag,
  optionalText,
  READ_FILE,
  simulated,
  toolSpecs,
  unsimulated,
  WRITE_FILE,
} from '../../../model/runtime/tool-spec';

const FETCH_LENGTH = 32_000;

const LSP_METHODS = [
  'goToDefinition',
  'findReferences',
  'hover',
  'symbols',
  'workspaceSymbol',
  'diagnostics',
] as const;

const name = z.string();
const server = { serverId: name };
const anyArguments = z.record(z.string(), z.unknown()).optional();
const todos = z.array(z.unknown());

export const tools = toolSpecs({
  read_file: { ...READ_FILE, args: READ_FILE.args.extend({ include_base64: optionalFlag }) },
  list_dir: LIST_FOLDER,
  grep: simulated({ pattern: ARG.regex, glob: ARG.glob.optional() }, (args) => ({
    operation: 'search',
    ...args,
  })),
  glob_files: GLOB,
  codebase_explore: unsimulated({ query: ARG.query }),
  codebase_search: unsimulated({ query: ARG.query }),
  codebase_impact: unsimulated({ symbol: name, file: optionalText, depth: optionalCount }),
  git_status: GIT_STATUS,
  git_diff: simulated(
    { path: ARG.folder.optional(), staged: optionalFlag, base: optionalText },
    ({ path, staged, base }) => ({ operation: 'git-diff', path, isStaged: staged, base }),
  ),
  git_log: simulated({ limit: optionalCount }, ({ limit }) => ({
    operation: 'git-log',
    most: limit,
  })),
  lsp: unsimulated({ method: z.enum(LSP_METHODS), path: ARG.file, query: optionalText }),
  diagnostics: unsimulated({ path: ARG.file.optional(), extension: optionalText }),
  load_skill: LOAD_SKILL,
  web_fetch: simulated(
    {
      url: ARG.url,
      max_length: optionalCount,
      start_index: optionalCount,
      format: z.enum(['markdown', 'text', 'html']).optional(),
    },
    ({ url, max_length = FETCH_LENGTH, start_index }) => ({
      operation: 'fetch',
      url,
      start: start_index,
      length: max_length,
    }),
  ),
  run_terminal: simulated(
    {
      command: ARG.command,
      description: ARG.summary,
      is_background: optionalFlag,
      timeout_ms: optionalCount,
    },
    ({ command, is_background, timeout_ms }) => ({
      operation: 'shell',
      command,
      isBackground: is_background,
      timeoutMs: timeout_ms,
    }),
  ),
  terminal_output: simulated(
    { shell_id: ARG.shellId, block: optionalFlag, tail: optionalCount },
    ({ shell_id, tail }) => ({ operation: 'shell-output', id: shell_id, lastLines: tail }),
  ),
  stop_terminal: simulated({ shell_id: ARG.shellId }, ({ shell_id }) => ({
    operation: 'shell-stop',
    id: shell_id,
  })),
  get_mcp_tools: unsimulated({ serverId: optionalText }),
  get_mcp_tool: unsimulated({ ...server, tool: name }),
  call_mcp_tool: unsimulated({ ...server, tool: name, args: anyArguments }),
  list_mcp_resources: unsimulated(server),
  read_mcp_resource: unsimulated({ ...server, uri: name }),
  get_mcp_prompt: unsimulated({ ...server, name, args: anyArguments }),
  write_file: WRITE_FILE,
  edit_file: EDIT_FILE,
  apply_patch: simulated(
    {
      patch: ARG.patch,
    },
    ({ patch }) => ({ operation: 'patch', patch }),
  ),
  delete_file: simulated({ path: ARG.file, recursive: optionalFlag }, ({ path, recursive }) => ({
    operation: 'delete',
    path,
    isRecursive: recursive,
  })),
  move_file: simulated({ from: ARG.file, to: ARG.file }, (move) => ({
    operation: 'move',
    moves: [move],
  })),
  git_commit: simulated({ message: ARG.summary, paths: z.array(ARG.file).min(1) }, (args) => ({
    operation: 'git-commit',
    ...args,
  })),
  git_checkout: unsimulated({ branch: name }),
  git_branch_create: unsimulated({ name, checkout: optionalFlag }),
  spawn_subagent: simulated(
    {
      agentName: ARG.agent,
      prompt: ARG.task,
      mode: z.enum(['blocking', 'background']).optional(),
      model: optionalText,
      capabilities: z.enum(['read-only', 'write']).optional(),
    },
    ({ agentName, prompt, model, ...rest }) => ({
      operation: 'spawn',
      request: { agent: agentName, callModel: model, ...rest },
      task: prompt,
    }),
  ),
  steer_subagent: unsimulated({ subagentId: name, agentName: ARG.agent, message: name }),
  create_plan: unsimulated({ title: name, body: name, todos: todos.optional() }),
  update_plan: unsimulated({ body: name, planPath: optionalText, title: optionalText }),
  update_plan_todo: unsimulated({ todos, planPath: optionalText }),
  update_todos: unsimulated({ todos }),
  ask_user: unsimulated({ question: name, options: z.array(name).optional() }),
  move_workspace: unsimulated({ rootPath: name }),
  resolve_models: unsimulated({ query: optionalText, provider: optionalText }),
});
