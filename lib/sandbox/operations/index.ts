import type { Action, ActionInputs } from '../../model/runtime/action';
import type { Agent } from '../agent';
import { asPatch } from '../git-diff';
import { browse, fetchPage } from './browsing';
import { shell, shellOutput, shellStop } from './commands';
import { delegate } from './delegating';
import { patch } from './patching';
import { diskOf, pathLimits } from './path-limits';
import { list, read, tree } from './reading';
import { glob, search } from './searching';
import { listSkills, loadSkill } from './skills';
import { edit, makeFolder, move, remove, write } from './writing';

/** Returns what the tool prints, or throws a `Halt`. */
type Operation<Input> = (input: Input, agent: Agent) => string | Promise<string>;

const OPERATIONS: { [Name in keyof ActionInputs]: Operation<ActionInputs[Name]> } = {
  read,
  list,
  tree,
  glob,
  search,
  write,
  edit,
  patch,
  move,
  delete: remove,
  'make-folder': makeFolder,
  shell,
  'shell-output': shellOutput,
  'shell-stop': shellStop,
  'git-status': (_, { git }) => git.status(),
  'git-diff': ({ path, isStaged, base }, agent) =>
    asPatch(agent.git.differences([pathLimits(agent, path)], { from: base, isStaged })) ||
    'No differences.',
  'git-log': ({ most }, { git }) => git.log(most),
  'git-commit': ({ message, paths = ['.'] }, agent) => {
    agent.git.add(
      diskOf(agent),
      paths.map((path) => pathLimits(agent, path)),
    );
    return agent.git.commit(diskOf(agent), message);
  },
  fetch: fetchPage,
  browse,
  'load-skill': loadSkill,
  'list-skills': listSkills,
  spawn: delegate,
};

export async function perform(action: Action, agent: Agent): Promise<string> {
  return (OPERATIONS[action.operation] as Operation<Action>)(action, agent);
}
