import * as z from 'zod';
import {
  ARG,
  EDIT_FILE,
  FETCH,
  GLOB,
  LIST_FOLDER,
  LOAD_SKILL,
  MULTI_EDIT,
  READ_FILE,
  SHELL,
  simulated,
  toolSpecs,
  unsimulated,
  WRITE_FILE,
} from '../../../model/runtime/tool-spec';

const inFile = unsimulated({ path: ARG.file });
const atPosition = unsimulated({ path: ARG.file, line: z.int(), character: z.int() });

export const tools = toolSpecs({
  read_file: READ_FILE,
  search_files: simulated({ pattern: ARG.regex, path: ARG.folder.optional() }, (args) => ({
    operation: 'search',
    ...args,
  })),
  glob: GLOB,
  list_directory: LIST_FOLDER,
  get_symbols: inFile,
  get_diagnostics: inFile,
  get_workspace_symbols: unsimulated({ query: ARG.query }),
  find_references: atPosition,
  go_to_definition: atPosition,
  get_hover: atPosition,
  write_file: WRITE_FILE,
  edit_file: EDIT_FILE,
  multi_edit: MULTI_EDIT,
  delete_file: simulated({ path: ARG.file }, ({ path }) => ({ operation: 'delete', path })),
  bash: SHELL,
  bash_output: simulated({ id: ARG.shellId }, ({ id }) => ({ operation: 'shell-output', id })),
  fetch_url: FETCH,
  task: simulated({ subagent_type: ARG.agent, prompt: ARG.task }, ({ subagent_type, prompt }) => ({
    operation: 'spawn',
    request: { agent: subagent_type },
    task: prompt,
  })),
  use_skill: LOAD_SKILL,
});
