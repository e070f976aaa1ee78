import { absolutePath, PROJECT_ROOT } from '../../model/runtime/places';
import { folderOf } from '../../workspace/paths';

/** The `${…}` variables of the skill at `path`, as they are on the mock disk. */
export function variablesOf(path: string): Map<string, string> {
  const pluginRoot = path.replace(/(^|\/)(skills|commands)\/.*|\/?[^/]*$/, '');
  return new Map([
    ['CLAUDE_SKILL_DIR', absolutePath(folderOf(path))],
    ['CLAUDE_PLUGIN_ROOT', absolutePath(pluginRoot)],
    ['CLAUDE_PROJECT_DIR', PROJECT_ROOT],
    ['CLAUDE_SESSION_ID', 'dry-run'],
  ]);
}

export function withVariables(text: string, path: string): string {
  return text.replace(/\$\{(\w+)\}/g, (written, name) => variablesOf(path).get(name) ?? written);
}
