import * as z from 'zod';
import {
  ARG,
  editing,
  FETCH,
  LIST_FOLDER,
  LOAD_SKILL,
  MULTI_EDIT,
  optionalCount,
  optionalFlag,
  optionalText,
  READ_FILE,
  replacement,
  SHELL,
  simulated,
  toolSpecs,
  unsimulated,
  WRITE_FILE,
} from '../../../model/runtime/tool-spec';
import { baseName } from '../../../workspace/paths';

const onFile = unsimulated({ path: ARG.file });

export const tools = toolSpecs({
  read_file: READ_FILE,
  grep: simulated(
    { pattern: ARG.regex, path: ARG.folder.optional(), include: ARG.glob.optional() },
    ({ pattern, path, include }) => ({ operation: 'search', pattern, path, glob: include }),
  ),
  list_files: LIST_FOLDER,
  semantic_search: unsimulated({ query: ARG.query }),
  download_file: onFile,
  get_file_urls: onFile,
  write_file: WRITE_FILE,
  edit_file: simulated({ path: ARG.file, ...replacement, replace_all: optionalFlag }, (edit) =>
    editing([edit]),
  ),
  multi_edit: MULTI_EDIT,
  move_files: simulated(
    {
      source_paths: z.array(ARG.file).min(1),
      destination_path: ARG.file.describe('With a trailing `/`, the folder to move them into.'),
    },
    ({ source_paths, destination_path: to }) => ({
      operation: 'move',
      moves: source_paths.map((from) => ({
        from,
        to: to.endsWith('/') ? `${to}${baseName(from.replace(/\/$/, ''))}` : to,
      })),
    }),
  ),
  create_upload_session: onFile,
  comment_on_file: onFile,
  run_bash: { ...SHELL, args: SHELL.args.extend({ sandbox_id: optionalText }) },
  browse_url: FETCH,
  extract_webpage_data: FETCH,
  screenshot_url: unsimulated({ url: ARG.url }),
  create_share_link: unsimulated({ path: ARG.file, expires_hours: optionalCount }),
  load_skill: LOAD_SKILL,
  list_skills: simulated({}, () => ({ operation: 'list-skills' })),
  run_agent: simulated({ name: ARG.agent, prompt: ARG.task }, ({ name, prompt }) => ({
    operation: 'spawn',
    request: { agent: name },
    task: prompt,
  })),
});
