import {
  ARG,
  editing,
  FETCH,
  firstLine,
  LOAD_SKILL,
  lineCount,
  optionalCount,
  optionalFlag,
  readAction,
  simulated,
  toolSpecs,
  unsimulated,
} from '../../../model/runtime/tool-spec';

const folder = ARG.folder.optional();

export const tools = toolSpecs({
  read: simulated(
    { filePath: ARG.file, offset: firstLine, limit: lineCount },
    ({ filePath, offset, limit }) => readAction(filePath, offset, limit),
  ),
  glob: simulated({ pattern: ARG.glob, path: folder }, (args) => ({
    operation: 'glob',
    showsHidden: true,
    ...args,
  })),
  grep: simulated(
    { pattern: ARG.regex, path: folder, include: ARG.glob.optional() },
    ({ pattern, path, include }) => ({
      operation: 'search',
      pattern,
      path,
      glob: include,
    }),
  ),
  edit: simulated(
    {
      filePath: ARG.file,
      oldString: ARG.oldText,
      newString: ARG.newText,
      replaceAll: optionalFlag,
    },
    ({ filePath, oldString, newString, replaceAll }) =>
      editing([
        { path: filePath, old_string: oldString, new_string: newString, replace_all: replaceAll },
      ]),
  ),
  write: simulated({ filePath: ARG.file, content: ARG.content }, ({ filePath, content }) => ({
    operation: 'write',
    files: [{ path: filePath, content }],
  })),
  apply_patch: simulated({ patchText: ARG.patch }, ({ patchText }) => ({
    operation: 'patch',
    patch: patchText,
  })),
  bash: simulated(
    { command: ARG.command, timeout: optionalCount.describe('In milliseconds.'), workdir: folder },
    ({ command, timeout, workdir }) => ({
      operation: 'shell',
      command,
      timeoutMs: timeout,
      cwd: workdir,
    }),
  ),
  webfetch: FETCH,
  websearch: unsimulated({ query: ARG.query }),
  skill: LOAD_SKILL,
  task: simulated(
    { description: ARG.summary, prompt: ARG.task, subagent_type: ARG.agent },
    ({ prompt, subagent_type }) => ({
      operation: 'spawn',
      request: { agent: subagent_type },
      task: prompt,
    }),
  ),
});
