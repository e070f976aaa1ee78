import { oncePer } from '../../workspace/once-per';
import { ruling } from '../evidence';
import { type Grant, grantFrom, only, readOnly, type ToolFilter, without } from '../grant';
import type { Call } from '../host';
import { namesOf } from '../tool';
import type { Options, PermissionMode, Request, Settings } from './options';
import { matchTools } from './tool-list';
import { FOREGROUND_TOOLS, MAIN_ONLY_TOOLS, tools } from './tools';

export type ClaudeCall = Call<Options, Request, Settings>;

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
const DONT_ASK = ruling(
  'documented',
  '`dontAsk` mode refuses whatever would need approval.',
  'permissionMode',
);

export function numberFromEnv({ env }: Options, name: string, fallback: number): number {
  const value = Number(env[name]);
  return Number.isInteger(value) && value > 0 ? value : fallback;
}

export function mostLevels(options: Options): number {
  return numberFromEnv(options, 'CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH', MOST_LEVELS);
}

export function permissionModeOf({ agent, request: { parentMode } }: ClaudeCall): PermissionMode {
  const own = agent?.settings.permissionMode;
  const parentYields = parentMode === 'default' || parentMode === 'dontAsk';
  return parentYields && own && own !== 'bypassPermissions' ? own : parentMode;
}

const poolOf = oncePer(({ mcpTools }: Options) => [...namesOf(tools), ...mcpTools]);

export function matchAll(entries: readonly string[], options: Options): string[] {
  const pool = poolOf(options);
  return [...new Set(entries)].flatMap((entry) => matchTools(entry, pool));
}

/** What the session lets any sub-agent in this call have, before its own lists apply. */
function sessionFilters(call: ClaudeCall): (ToolFilter | null)[] {
  const { agent, request, options } = call;
  const wholeToolRules = options.deny.filter((rule) => !rule.includes('('));
  const denied = without(matchAll(wholeToolRules, options), SESSION_DENIES);
  if (!agent) return [denied];
  const plans = [permissionModeOf(call), agent.settings.permissionMode].includes('plan');
  return [
    denied,
    MAIN_ONLY,
    request.background || agent.settings.forcesBackground ? FOREGROUND_ONLY : null,
    plans ? null : PLAN_ONLY,
    request.depth >= mostLevels(options) ? LAST_LEVEL : null,
  ];
}

export function listMatchesNothing(call: ClaudeCall): boolean {
  const listed = call.agent?.tools ?? [];
  const pool = poolOf(call.options);
  const filters = sessionFilters(call);
  const isAvailable = (tool: string): boolean =>
    filters.every((filter) => filter?.keeps(tool) ?? true);
  return listed.length > 0 && !listed.some((entry) => matchTools(entry, pool).some(isAvailable));
}

function toolGrant(call: ClaudeCall): Grant {
  const { agent, options } = call;
  const pool = poolOf(options);
  if (!agent) return grantFrom(pool, sessionFilters(call), FORK);
  const { deniedTools, memory } = agent.settings;
  const filters = [...sessionFilters(call), without(matchAll(deniedTools, options), DENIED)];
  if (!agent.tools) return grantFrom(pool, filters, NO_LIST);
  const listed = [...matchAll(agent.tools, options), ...(memory ? MEMORY_TOOLS : [])];
  return grantFrom(pool, [...filters, only(listed, NOT_LISTED)], memory ? WITH_MEMORY : LISTED);
}

export function grant(call: ClaudeCall): Grant {
  const granted = toolGrant(call);
  const mode = permissionModeOf(call);
  if (mode === 'plan') return { ...granted, writeLimit: readOnly(PLAN_MODE) };
  if (mode !== 'dontAsk') return granted;
  const refused = [{ effects: ['network'] as const, ruling: DONT_ASK }];
  return { ...granted, writeLimit: readOnly(DONT_ASK), refused };
}
