import * as z from 'zod';
import {
  ARG,
  editing,
  FETCH,
  firstLine,
  LOAD_SKILL_WITH_ARGUMENTS,
  lineCount,
  OUTPUT_MODES,
  optionalCount,
  optionalFlag,
  optionalText,
  readAction,
  replacement,
  simulated,
  toolSpecs,
  unsimulated,
} from '../../../model/runtime/tool-spec';
import { EFFORTS } from '../options';

const domains = z.array(z.string()).optional();

export const tools = toolSpecs({
  Read: simulated(
    { file_path: ARG.file, offset: firstLine, limit: lineCount },
    ({ file_path, offset, limit }) => readAction(file_path, offset, limit),
  ),
  Glob: simulated({ pattern: ARG.glob, path: ARG.folder.optional() }, (args) => ({
    operation: 'glob',
    showsHidden: true,
    ...args,
  })),
  Grep: simulated(
    {
      pattern: ARG.regex,
      path: ARG.folder.optional(),
      glob: ARG.glob.optional(),
      type: optionalText.describe('A file extension, such as `ts`.'),
      output_mode: z.enum(['content', 'files_with_matches', 'count']).optional(),
      '-i': optionalFlag.describe('Ignores letter case.'),
      head_limit: optionalCount,
    },
    ({ pattern, path, glob, type, output_mode = 'files_with_matches', head_limit, ...flags }) => ({
      operation: 'search',
      pattern,
      path,
      glob: glob ?? (type ? `*.${type}` : undefined),
      shows: OUTPUT_MODES[output_mode],
      ignoresCase: flags['-i'],
      most: head_limit || undefined,
    }),
  ),
  Write: simulated({ file_path: ARG.file, content: ARG.content }, ({ file_path, content }) => ({
    operation: 'write',
    files: [{ path: file_path, content }],
  })),
  Edit: simulated({ file_path: ARG.file, ...replacement, replace_all: optionalFlag }, (edit) =>
    editing([{ ...edit, path: edit.file_path }]),
  ),
  NotebookEdit: unsimulated(
    { notebook_path: ARG.file, new_source: ARG.content, cell_id: optionalText },
    ({ notebook_path, new_source }) => ({
      operation: 'write',
      files: [{ path: notebook_path, content: new_source }],
    }),
  ),
  Monitor: unsimulated({ command: ARG.command, description: optionalText }, ({ command }) => ({
    operation: 'shell',
    command,
  })),
  Bash: simulated(
    {
      command: ARG.command,
      timeout: optionalCount.describe('In milliseconds.'),
      description: optionalText,
      run_in_background: optionalFlag,
    },
    ({ command, timeout, run_in_background }) => ({
      operation: 'shell',
      command,
      timeoutMs: timeout,
      isBackground: run_in_background,
    }),
  ),
  WebFetch: { ...FETCH, args: FETCH.args.extend({ prompt: ARG.query }) },
  WebSearch: unsimulated({ query: ARG.query, allowed_domains: domains, blocked_domains: domains }),
  Skill: LOAD_SKILL_WITH_ARGUMENTS,
  Agent: simulated(
    {
      description: ARG.summary,
      prompt: ARG.task,
      subagent_type: ARG.agent.optional(),
      model: optionalText,
      effort: z.enum(EFFORTS).optional(),
      run_in_background: optionalFlag,
      isolation: z.enum(['worktree']).optional(),
    },
    ({ prompt, subagent_type, model, effort, run_in_background, isolation }) => ({
      operation: 'spawn',
      request: { agent: subagent_type, model, effort, background: run_in_background, isolation },
      task: prompt,
    }),
  ),
});
