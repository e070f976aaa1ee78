import { valueAt } from '../../../formats/field';
import { loadCommandParser } from '../../../model/command-line';
import { ruling } from '../../../model/evidence';
import type { Use } from '../../../model/policy';
import type { Scene } from '../../../model/runtime';
import type { Action } from '../../../model/runtime/action';
import { pathsChangedBy } from '../../../model/runtime/action';
import type { Effect } from '../../../model/tool';
import type { Options, Traits } from '../options';
import { usesOfCommandLine } from '../permissions/commands';
import { findSkill } from '../preloads';

const GRANTS = ruling(
  'ran',
  'The model starts a skill that approves tools, refuses tools or has hooks, so you are asked first.',
);
const PLAIN = ruling('ran', 'A skill that changes no permission starts without approval.');

function usesOfSkill(name: string, { skills }: Scene<Options, Traits>): Use[] {
  const skill = findSkill(skills, name);
  const isSet = (key: string): boolean => {
    const value = valueAt(skill?.fields ?? [], key);
    return Boolean(value) && Object.keys(Object(value)).length > 0;
  };
  const plain = { decision: 'allow', ruling: PLAIN } as const;
  const changesRules = ['allowed-tools', 'disallowed-tools', 'hooks'].some(isSet);
  return [
    {
      tool: 'Skill',
      text: skill?.identity ?? name,
      otherwise: changesRules ? { decision: 'ask', ruling: GRANTS } : plain,
    },
    // A denial knows a skill by its `name` as well.
    { tool: 'Skill', text: skill?.name ?? name, otherwise: plain },
  ];
}

export async function usesOf(
  tool: string,
  action: Action,
  scene: Scene<Options, Traits>,
): Promise<Use[] | null> {
  const onPaths = (effect: Effect, paths: readonly string[]): Use[] =>
    paths.map((path) => ({ tool, effect, path }));
  switch (action.operation) {
    case 'read':
      return onPaths('read', action.paths);
    case 'glob':
    case 'search':
      return onPaths('read', [action.path || '.']);
    case 'write':
    case 'edit':
      return onPaths('write', pathsChangedBy(action));
    case 'fetch':
      return [
        {
          tool,
          effect: 'network',
          text: URL.canParse(action.url) ? new URL(action.url).hostname : undefined,
        },
      ];
    case 'load-skill':
      return usesOfSkill(action.name, scene);
    case 'shell': {
      const line = (await loadCommandParser())(action.command);
      const uses = usesOfCommandLine(line, scene.options);
      return uses.map((use) => (use.tool ? { ...use, tool } : use));
    }
    default:
      return null;
  }
}
