import * as z from 'zod';
import type { Action } from '../../../model/runtime/action';
import {
  ARG,
  editing,
  FETCH,
  FREE_TEXT_PATCH,
  firstLine,
  OUTPUT_MODES,
  optionalCount,
  optionalText,
  readAction,
  simulated,
  toolSpecs,
  unsimulated,
} from '../../../model/runtime/tool-spec';

const SEARCH = simulated(
  {
    pattern: ARG.regex,
    paths: ARG.folder.optional(),
    glob: ARG.glob.optional(),
    output_mode: z.enum(['content', 'files_with_matches', 'count']).optional(),
  },
  ({ pattern, paths, glob, output_mode = 'files_with_matches' }) => ({
    operation: 'search',
    pattern,
    path: paths,
    glob,
    shows: OUTPUT_MODES[output_mode],
  }),
);

function readLines(path: string, first = 1, last = -1): Action {
  return readAction(path, first, last < 0 ? undefined : Math.max(last - first + 1, 0));
}

export const tools = toolSpecs({
  view: simulated(
    { path: ARG.file, view_range: z.array(z.int()).length(2).optional() },
    ({ path, view_range = [] }) => readLines(path, view_range[0], view_range[1]),
  ),
  grep: SEARCH,
  rg: SEARCH,
  glob: simulated({ pattern: ARG.glob, paths: ARG.folder.optional() }, ({ pattern, paths }) => ({
    operation: 'glob',
    pattern,
    path: paths,
    showsHidden: true,
  })),
  create: simulated({ path: ARG.file, file_text: ARG.content }, ({ path, file_text }) => ({
    operation: 'write',
    files: [{ path, content: file_text }],
  })),
  edit: simulated(
    { path: ARG.file, old_str: ARG.oldText, new_str: ARG.newText },
    ({ path, old_str, new_str }) => editing([{ path, old_string: old_str, new_string: new_str }]),
  ),
  apply_patch: FREE_TEXT_PATCH,
  bash: simulated(
    { command: ARG.command, description: ARG.summary, mode: z.enum(['sync', 'async']).optional() },
    ({ command, mode }) => ({ operation: 'shell', command, isBackground: mode === 'async' }),
  ),
  read_bash: simulated({ shellId: ARG.shellId, delay: optionalCount }, ({ shellId }) => ({
    operation: 'shell-output',
    id: shellId,
  })),
  stop_bash: simulated({ shellId: ARG.shellId }, ({ shellId }) => ({
    operation: 'shell-stop',
    id: shellId,
  })),
  web_fetch: FETCH,
  web_search: unsimulated({ query: ARG.query }),
  skill: simulated({ skill: ARG.skill }, ({ skill }) => ({ operation: 'load-skill', name: skill })),
  task: simulated(
    {
      agent_type: ARG.agent,
      name: ARG.summary,
      description: ARG.summary,
      prompt: ARG.task,
      model: optionalText,
    },
    ({ agent_type, prompt, model }) => ({
      operation: 'spawn',
      request: { agent: agent_type, model },
      task: prompt,
    }),
  ),
  read_file: simulated(
    { filePath: ARG.file, startLine: firstLine, endLine: optionalCount },
    ({ filePath, startLine, endLine }) => readLines(filePath, startLine, endLine),
  ),
  grep_search: simulated({ query: ARG.regex }, ({ query }) => ({
    operation: 'search',
    pattern: query,
  })),
  file_search: simulated({ query: ARG.glob }, ({ query }) => ({
    operation: 'glob',
    pattern: query,
    showsHidden: true,
  })),
  semantic_search: unsimulated({ query: ARG.query }),
});
