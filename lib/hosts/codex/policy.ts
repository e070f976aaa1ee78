import type { Lookup } from '../../model/call';
import { folderPrefix, lookUpExactly } from '../../model/common';
import type { Declaration } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import type { Pattern } from '../../model/pattern';
import { only, type Policy, type PolicyRule, policyOf, without } from '../../model/policy';
import { absolutePath, SCRATCH_ROOTS } from '../../model/runtime/places';
import { namesOf } from '../../model/tool';
import { counted } from '../../util/wording';
import { chooseModel, sessionModelOf } from './models';
import { type CodexCall, type Request, sandboxOf, settingsOf, type Traits } from './options';
import { isOlder, SHELL_TOOLS, teamTools, tools, toolsOfModel } from './tools';

export const MOST_RUNNING = 3;
const OLDER_MOST_RUNNING = 6;

const OF_MODEL = ruling('ran', "Its model decides its tools. A role's file has no tool list.");
const NOT_OF_MODEL = ruling('ran', 'An agent on its model does not have it.');
const NO_NESTING = ruling('ran', 'At this level, or on its model, it cannot start a sub-agent.');
const SHELL_OFF = ruling('ran', '`features.shell_tool = false` takes the shell away.');
const READ_ONLY = ruling(
  'ran',
  "The session's sandbox is `read-only`, so a change needs your approval.",
);
const OUT_OF_BOUNDS = ruling(
  'documented',
  'The sandbox lets it write in the working directory, except in `.git`, `.agents`, `.codex` and `.aws`. Any other change needs your approval.',
);
const PROTECTED = ['.git', '.agents', '.codex', '.aws'];

/** The sandbox binds the shell and patches alike. A patch beyond it asks, and a command's write fails. */
function sandboxRules(call: CodexCall, cwd: string): PolicyRule[] {
  const mode = sandboxOf(call);
  if (mode === 'danger-full-access') return [];
  const write = { decision: 'ask', effect: 'write' } as const;
  if (mode === 'read-only') {
    const origin = call.request.parentMode ? undefined : settingsOf(call.options).sandbox?.origin;
    return [{ ...write, ruling: { ...READ_ONLY, origin } }];
  }
  const added = (settingsOf(call.options).writableRoots ?? []).map((root) =>
    absolutePath(root, cwd),
  );
  const patterns: Pattern[] = [
    { syntax: 'outside', folders: [cwd, ...SCRATCH_ROOTS, ...added] },
    { syntax: 'gitignore', root: cwd, lines: PROTECTED.map((name) => `/${name}`) },
  ];
  return patterns.map((pattern) => ({ ...write, ruling: OUT_OF_BOUNDS, pattern }));
}

const OFFLINE: PolicyRule = {
  decision: 'ask',
  effect: 'network',
  tools: { names: SHELL_TOOLS, isExcept: false },
  ruling: ruling(
    'documented',
    'The sandbox has no network, so a command needs your approval to reach it.',
  ),
};

function isOffline(call: CodexCall): boolean {
  const mode = sandboxOf(call);
  return (
    mode === 'read-only' || (mode === 'workspace-write' && !settingsOf(call.options).hasNetwork)
  );
}

function mostLevelsOf(call: CodexCall): number {
  const { mostLevels = 1 } = settingsOf(call.options);
  return isOlder(sessionModelOf(call)) ? mostLevels : Number.POSITIVE_INFINITY;
}

/** The main agent is at `depth` 0. */
export function policyAt(call: CodexCall, model: string, depth: number): Policy {
  const { agent, options } = call;
  const { noShell, noAgents, servers } = settingsOf(options);
  const hasOlderRules = isOlder(sessionModelOf(call));
  const team = teamTools(hasOlderRules);
  const delegates = !noAgents && (hasOlderRules ? depth < mostLevelsOf(call) : !isOlder(model));
  const cwd = absolutePath(folderPrefix(options.cwd));
  const rules = [
    only([...toolsOfModel(model), ...team], NOT_OF_MODEL),
    delegates ? null : without(team, NO_NESTING),
    agent?.traits.hasShell === false
      ? without(SHELL_TOOLS, { ...SHELL_OFF, key: 'features.shell_tool' })
      : null,
    noShell && without(SHELL_TOOLS, { ...SHELL_OFF, origin: noShell }),
    isOffline(call) ? OFFLINE : null,
    ...sandboxRules(call, cwd).flatMap((rule): PolicyRule[] => [
      { ...rule, tools: { names: ['apply_patch', 'exec_command'], isExcept: false } },
      { ...rule, decision: 'deny' },
    ]),
  ];
  const serverTools = servers.map((server) => `mcp__${server}__*`);
  return { ...policyOf(namesOf(tools), rules, OF_MODEL), serverTools, cwd };
}

export function policy(call: CodexCall): Policy {
  return policyAt(call, chooseModel(call).model ?? '', call.request.depth);
}

export function refuses(call: CodexCall): Ruling | null {
  const { agent, request, options } = call;
  const usualMost = isOlder(sessionModelOf(call)) ? OLDER_MOST_RUNNING : MOST_RUNNING;
  const { mostRunning = usualMost } = settingsOf(options);
  if (request.depth > mostLevelsOf(call)) {
    return ruling(
      'ran',
      `On this model, sub-agents nest ${counted(mostLevelsOf(call), 'level')} deep.`,
    );
  }
  if (request.depth + request.running > mostRunning) {
    const text = `At most ${counted(mostRunning, 'sub-agent')} can run at once, at all levels together, and none is queued.`;
    return ruling('ran', text);
  }
  return agent?.unreachable ?? null;
}

export function lookUp<Agent extends Declaration<Traits>>(
  catalog: readonly Agent[],
  { agent = '' }: Request,
): Lookup<Agent> {
  return lookUpExactly(catalog, agent.trim() || 'default', 'ran');
}
