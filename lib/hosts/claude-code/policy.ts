import type { Call } from '../../model/call';
import { type Ruling, ruling } from '../../model/evidence';
import {
  decide,
  only,
  type Policy,
  type PolicyRule,
  policyOf,
  readOnly,
  serverToolsIn,
  without,
} from '../../model/policy';
import { namesOf } from '../../model/tool';
import { oncePer } from '../../util/once-per';
import type { Options, PermissionMode, Request, Traits } from './options';
import { matchTools } from './tool-list';
import { FOREGROUND_TOOLS, MAIN_ONLY_TOOLS, tools } from './tools';

export type ClaudeCall = Call<Options, Request, Traits>;

export const MOST_LEVELS = 3;

const MEMORY_TOOLS = ['Read', 'Write', 'Edit'];

const MAIN_ONLY = without(MAIN_ONLY_TOOLS, ruling('documented', 'Only the main session has it.'));
const FOREGROUND_ONLY = without(
  FOREGROUND_TOOLS,
  ruling('documented', 'A sub-agent has it only in the foreground.'),
);
const PLAN_ONLY = without(['ExitPlanMode'], ruling('documented', 'It needs plan mode.'));
const LAST_LEVEL = without(['Agent'], ruling('documented', 'The last level cannot delegate.'));
const SESSION_DENIES = ruling('documented', "The session's deny rules remove it.");
const DENIED = ruling('documented', 'It is in `disallowedTools`.', 'disallowedTools');
const NOT_LISTED = ruling('documented', 'It is not in the `tools` list.', 'tools');
const LISTED = ruling('documented', 'It is in the `tools` list.', 'tools');
const WITH_MEMORY = ruling(
  'documented',
  'It gets the `tools` list, and `memory` adds `Read`, `Write` and `Edit`.',
  'memory',
);
const NO_LIST = ruling('documented', 'With no `tools` list, it gets the whole pool.');
const FORK = ruling('documented', "A fork has its parent's tools, unfiltered.");
const PLAN_MODE = ruling('documented', 'Plan mode is read-only.', 'permissionMode');
const ASKS = ruling(
  'documented',
  'You are asked first, unless a rule approves it. A dry run takes the answer to be yes.',
);

const ASKS_FOR_NETWORK: PolicyRule = { decision: 'ask', ruling: ASKS, effect: 'network' };
const ASKS_TO_WRITE: PolicyRule = { decision: 'ask', ruling: ASKS, effect: 'write' };
const SHELLS = namesOf(tools.filter(({ effect }) => effect === 'shell'));
const ACCEPTS_EDITS: PolicyRule[] = [
  { ...ASKS_TO_WRITE, paths: { names: ['~/**', '.git/**', '.claude/**'], isExcept: false } },
  { ...ASKS_TO_WRITE, tools: { names: SHELLS, isExcept: false } },
];

const UNASKED = ruling('documented', 'In this permission mode nothing waits for approval.');
const MODES: Partial<Record<PermissionMode, Policy['mode']>> = {
  auto: { decision: 'allow', ruling: UNASKED },
  bypassPermissions: { decision: 'allow', ruling: UNASKED },
  dontAsk: {
    decision: 'deny',
    ruling: ruling(
      'documented',
      '`dontAsk` mode refuses whatever would need approval.',
      'permissionMode',
    ),
  },
};

export function numberFromEnv({ env }: Options, name: string, fallback: number): number {
  const value = Number(env[name]);
  return Number.isInteger(value) && value > 0 ? value : fallback;
}

export function mostLevels(options: Options): number {
  return numberFromEnv(options, 'CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH', MOST_LEVELS);
}

export function permissionModeOf({ agent, request: { parentMode } }: ClaudeCall): PermissionMode {
  const own = agent?.traits.permissionMode;
  const parentYields = parentMode === 'default' || parentMode === 'dontAsk';
  return parentYields && own && own !== 'bypassPermissions' ? own : parentMode;
}

const poolOf = oncePer(({ mcpTools }: Options) => [...namesOf(tools), ...mcpTools]);

export function matchAll(entries: readonly string[], options: Options): string[] {
  const pool = poolOf(options);
  return [...new Set(entries)].flatMap((entry) => matchTools(entry, pool));
}

/** What the session lets any sub-agent in this call have, before its own lists apply. */
function sessionRules(call: ClaudeCall): (PolicyRule | null)[] {
  const { agent, request, options } = call;
  const wholeToolRules = options.deny.filter((rule) => !rule.includes('('));
  const denied = without(matchAll(wholeToolRules, options), SESSION_DENIES);
  if (!agent) return [denied];
  const plans = [permissionModeOf(call), agent.traits.permissionMode].includes('plan');
  return [
    denied,
    MAIN_ONLY,
    request.background || agent.traits.forcesBackground ? FOREGROUND_ONLY : null,
    plans ? null : PLAN_ONLY,
    request.depth >= mostLevels(options) ? LAST_LEVEL : null,
  ];
}

export function listMatchesNothing(call: ClaudeCall): boolean {
  const listed = call.agent?.tools ?? [];
  const pool = poolOf(call.options);
  const session = policyOf(pool, sessionRules(call), NO_LIST);
  const isAvailable = (tool: string): boolean => decide(session, { tool }).decision !== 'deny';
  return listed.length > 0 && !listed.some((entry) => matchTools(entry, pool).some(isAvailable));
}

function ownRules({ agent, options }: ClaudeCall): [rules: PolicyRule[], basis: Ruling] {
  if (!agent) return [[], FORK];
  const { deniedTools, memory } = agent.traits;
  const denied = without(matchAll(deniedTools, options), DENIED);
  if (!agent.tools) return [[denied], NO_LIST];
  const listed = [...matchAll(agent.tools, options), ...(memory ? MEMORY_TOOLS : [])];
  return [[denied, only(listed, NOT_LISTED)], memory ? WITH_MEMORY : LISTED];
}

/** The entries for servers that the options say nothing of, and that nothing denies. */
function serverToolsOf({ agent, options }: ClaudeCall): string[] {
  const denials = [...options.deny, ...(agent?.traits.deniedTools ?? [])];
  return serverToolsIn(agent?.tools).filter(
    (entry) =>
      matchTools(entry, options.mcpTools).length === 0 &&
      denials.every((denial) => matchTools(denial, [entry]).length === 0),
  );
}

export function policy(call: ClaudeCall): Policy {
  const mode = permissionModeOf(call);
  const [own, basis] = ownRules(call);
  const rules = [
    ...sessionRules(call),
    ...own,
    mode === 'plan' ? readOnly(PLAN_MODE) : null,
    ...(mode === 'acceptEdits' ? ACCEPTS_EDITS : [ASKS_TO_WRITE]),
    ASKS_FOR_NETWORK,
  ];
  const serverTools = serverToolsOf(call);
  return { ...policyOf(poolOf(call.options), rules, basis), mode: MODES[mode], serverTools };
}
