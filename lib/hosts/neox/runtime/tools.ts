import * as z from 'zod';
import {
  ARG,
  editing,
  FETCH,
  firstLine,
  GIT_STATUS,
  LOAD_SKILL_WITH_ARGUMENTS,
  lineCount,
  optionalCount,
  optionalFlag,
  optionalText,
  replacement,
  simulated,
  type ToolSpec,
  toolSpecs,
  unsimulated,
} from '../../../model/runtime/tool-spec';
import { browserTools } from './browser-tools';

const MOST_MATCHES = 200;

const folder = ARG.folder.optional();
const hunk = z.object({ ...replacement, replace_all: optionalFlag });
const wholeFile = z.object({ file_path: ARG.file, content: ARG.content });

/** For a tool that takes its input in one of several forms. */
function needs(spec: ToolSpec, ...forms: string[][]): ToolSpec {
  const wanted = forms.map((keys) => keys.map((key) => `\`${key}\``).join(' with ')).join(', or ');
  const isMet = (args: Record<string, unknown>): boolean =>
    forms.some((keys) => keys.every((key) => args[key] !== undefined));
  return { ...spec, args: spec.args.refine(isMet, `It needs ${wanted}`) };
}

const readfile = simulated(
  {
    path: ARG.file.optional(),
    paths: z.array(ARG.file).min(1).optional(),
    start_line: firstLine,
    num_lines: lineCount,
    read_all: optionalFlag,
  },
  ({ path = '', paths = [path], start_line, num_lines, read_all }) => ({
    operation: 'read',
    paths,
    ...(read_all ? {} : { firstLine: start_line, lineCount: num_lines }),
  }),
);

const search = simulated(
  {
    pattern: ARG.regex.optional(),
    keywords: z.array(ARG.query).min(1).optional(),
    path: folder,
    mode: z.enum(['content', 'files']).optional(),
    file_pattern: ARG.glob.optional(),
    case_insensitive: optionalFlag,
    max_matches: optionalCount,
  },
  ({ pattern, keywords = [], path, mode, file_pattern, case_insensitive, max_matches }) => ({
    operation: 'search',
    pattern: pattern ?? keywords.map((word) => word.replace(/[^\w\s]/g, '\\$&')).join('|'),
    path,
    glob: file_pattern,
    shows: mode === 'files' ? 'files' : 'lines',
    ignoresCase: case_insensitive ?? true,
    most: max_matches ?? MOST_MATCHES,
  }),
);

const writeFile = simulated(
  {
    ...wholeFile.partial().shape,
    mode: z.enum(['overwrite', 'append']).optional(),
    files: z.array(wholeFile).min(1).optional(),
  },
  ({ file_path = '', content = '', mode, files = [{ file_path, content }] }) => ({
    operation: 'write',
    files: files.map((file) => ({ path: file.file_path, content: file.content })),
    appends: mode === 'append',
  }),
);

const edit = simulated(
  {
    file_path: ARG.file,
    ...hunk.partial().shape,
    hunks: z.array(hunk).min(1).optional(),
    insert_after: optionalText.describe('Text after which `new_string` goes, on a new line.'),
    insert_before: optionalText.describe('Text before which `new_string` goes, on its own line.'),
  },
  ({ file_path: path, hunks, insert_after, insert_before, replace_all, ...texts }) => {
    const old_string = texts.old_string ?? insert_after ?? insert_before ?? '';
    const lines = [insert_after, texts.new_string, insert_before];
    const new_string = lines.filter((line) => line !== undefined).join('\n');
    const edits = hunks ?? [{ old_string, new_string, replace_all }];
    return editing(edits.map((one) => ({ ...one, path })));
  },
);

const shell = simulated(
  { command: ARG.command, background: optionalFlag, timeout: optionalCount, cwd: folder },
  ({ command, background, cwd }) => ({
    operation: 'shell',
    command,
    cwd,
    isBackground: background,
  }),
);

const tree = simulated({ path: folder, directory: folder }, ({ path, directory }) => ({
  operation: 'tree',
  path: path ?? directory,
}));

export const tools = toolSpecs({
  readfile: needs(readfile, ['path'], ['paths']),
  search: needs(search, ['pattern'], ['keywords']),
  search_files: simulated(
    { pattern: ARG.glob, directory: folder, include_hidden: optionalFlag },
    ({ pattern, directory, include_hidden = false }) => ({
      operation: 'glob',
      pattern,
      path: directory,
      showsHidden: include_hidden,
    }),
  ),
  list_directory: simulated(
    { directory: folder, show_hidden: optionalFlag },
    ({ directory, show_hidden = false }) => ({
      operation: 'list',
      path: directory,
      showsHidden: show_hidden,
    }),
  ),
  show_tree: tree,
  smart_tree: tree,
  analyze_code: unsimulated({ path: ARG.file }),
  read_document: unsimulated({ path: ARG.file }),
  git_status: GIT_STATUS,
  git_diff: simulated({ path: folder }, ({ path }) => ({ operation: 'git-diff', path })),
  git_blame: unsimulated({ path: ARG.file }),
  git_commit: simulated({ message: ARG.summary }, (args) => ({ operation: 'git-commit', ...args })),
  write_file: needs(writeFile, ['file_path', 'content'], ['files']),
  edit: needs(
    edit,
    ['old_string', 'new_string'],
    ['hunks'],
    ['insert_after', 'new_string'],
    ['insert_before', 'new_string'],
  ),
  edit_batch: simulated(
    { edits: z.array(hunk.extend({ file_path: ARG.file })).min(1) },
    ({ edits }) => editing(edits.map((one) => ({ ...one, path: one.file_path }))),
  ),
  create_directory: simulated({ directory: ARG.file }, ({ directory }) => ({
    operation: 'make-folder',
    path: directory,
  })),
  delete_file: simulated(
    { path: ARG.file, recursive: optionalFlag, force: optionalFlag },
    ({ path, recursive, force }) => ({
      operation: 'delete',
      path,
      isRecursive: recursive,
      ignoresMissing: force,
    }),
  ),
  rename_file: simulated(
    { source_path: ARG.file, destination_path: ARG.file, overwrite: optionalFlag },
    ({ source_path: from, destination_path: to, overwrite }) => ({
      operation: 'move',
      moves: [{ from, to }],
      overwrites: overwrite,
    }),
  ),
  execute_shell: shell,
  execute_bash: shell,
  bash_output: simulated({ id: ARG.shellId }, ({ id }) => ({ operation: 'shell-output', id })),
  bash_kill: simulated({ id: ARG.shellId }, ({ id }) => ({ operation: 'shell-stop', id })),
  web_search: unsimulated({ query: ARG.query }),
  web_fetch: FETCH,
  ...browserTools,
  agent: simulated(
    {
      description: ARG.summary,
      prompt: ARG.task,
      type: ARG.agent.optional(),
      model: optionalText,
      name: optionalText,
      run_in_background: optionalFlag,
      isolation: z.enum(['worktree']).optional(),
      fork: optionalFlag,
    },
    ({ prompt, type, run_in_background, ...rest }) => ({
      operation: 'spawn',
      request: { agent: type, background: run_in_background, ...rest },
      task: prompt,
    }),
  ),
  explore: needs(
    simulated(
      { prompt: ARG.task.optional(), prompts: z.array(ARG.task).min(1).optional() },
      ({ prompt, prompts = [] }) => ({
        operation: 'spawn',
        request: { explore: true },
        task: prompt ?? prompts.join('\n'),
      }),
    ),
    ['prompt'],
    ['prompts'],
  ),
  report_to_conductor: unsimulated({
    kind: z.enum(['question', 'progress', 'blocker']),
    content: z.string(),
  }),
  use_skill: LOAD_SKILL_WITH_ARGUMENTS,
  stop_agent: unsimulated({ to: z.string(), reason: optionalText }),
});
