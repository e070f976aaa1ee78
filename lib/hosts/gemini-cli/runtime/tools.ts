import {
  ARG,
  editing,
  firstLine,
  LOAD_SKILL,
  optionalCount,
  optionalFlag,
  optionalText,
  readAction,
  replacement,
  simulated,
  toolSpecs,
  unsimulated,
} from '../../../model/runtime/tool-spec';

const folder = ARG.folder.optional();

export const tools = toolSpecs({
  read_file: simulated(
    { file_path: ARG.file, start_line: firstLine, end_line: optionalCount },
    ({ file_path, start_line = 1, end_line }) =>
      readAction(file_path, start_line, end_line && Math.max(end_line - start_line + 1, 0)),
  ),
  list_directory: simulated({ dir_path: ARG.folder }, ({ dir_path }) => ({
    operation: 'list',
    path: dir_path,
    showsHidden: true,
  })),
  glob: simulated({ pattern: ARG.glob, dir_path: folder }, ({ pattern, dir_path }) => ({
    operation: 'glob',
    pattern,
    path: dir_path,
    showsHidden: true,
  })),
  grep_search: simulated(
    { pattern: ARG.regex, dir_path: folder, include_pattern: ARG.glob.optional() },
    ({ pattern, dir_path, include_pattern }) => ({
      operation: 'search',
      pattern,
      path: dir_path,
      glob: include_pattern,
    }),
  ),
  write_file: simulated(
    { file_path: ARG.file, content: ARG.content },
    ({ file_path, content }) => ({
      operation: 'write',
      files: [{ path: file_path, content }],
    }),
  ),
  replace: simulated(
    { file_path: ARG.file, instruction: ARG.summary, ...replacement, allow_multiple: optionalFlag },
    (edit) => editing([{ ...edit, path: edit.file_path, replace_all: edit.allow_multiple }]),
  ),
  run_shell_command: simulated(
    {
      command: ARG.command,
      description: optionalText,
      dir_path: folder,
      is_background: optionalFlag,
    },
    ({ command, dir_path, is_background }) => ({
      operation: 'shell',
      command,
      cwd: dir_path,
      isBackground: is_background,
    }),
  ),
  read_background_output: simulated(
    { pid: ARG.shellId, lines: optionalCount },
    ({ pid, lines }) => ({
      operation: 'shell-output',
      id: pid,
      lastLines: lines,
    }),
  ),
  // The address is somewhere in the prompt.
  web_fetch: simulated({ prompt: ARG.url }, ({ prompt }) => ({
    operation: 'fetch',
    url: /https?:\/\/\S+/.exec(prompt)?.[0] ?? prompt,
  })),
  google_web_search: unsimulated({ query: ARG.query }),
  activate_skill: LOAD_SKILL,
  complete_task: unsimulated({ result: optionalText }),
  invoke_agent: simulated(
    { agent_name: ARG.agent, prompt: ARG.task },
    ({ agent_name, prompt }) => ({
      operation: 'spawn',
      request: { agent: agent_name },
      task: prompt,
    }),
  ),
});
