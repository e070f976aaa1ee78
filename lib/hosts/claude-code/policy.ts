// Which tools an agent has, in the host's own order of steps.

import type { Declaration } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import {
  denialOf,
  grantOf,
  type Policy,
  type PolicyRule,
  policyOf,
  serverToolsIn,
  without,
} from '../../model/policy';
import { namesOf } from '../../model/tool';
import { oncePer } from '../../util/once-per';
import { numberFromEnv } from './environment';
import { isOldModel, sessionModelOf } from './models';
import {
  type ClaudeCall,
  type Options,
  type PermissionMode,
  settingsOf,
  type Traits,
} from './options';
import { approvalsIn, sessionDenialsOf } from './permissions/session';
import {
  allToolsOf,
  isMcpEntry,
  namesWholeServer,
  partsOfEntry,
  selectionOf,
  serverOf,
} from './tool-list';
import { FOREGROUND_TOOLS, MAIN_ONLY_TOOLS, TASK_TOOLS, TOOL_NAMES, tools } from './tools';

export const MOST_LEVELS = 3;

const MEMORY_TOOLS = ['Read', 'Write', 'Edit'];
const SEARCH_TOOLS = ['Glob', 'Grep'];
/** The tools that are offered outright. `ToolSearch` is there to load the others. */
const NEVER_DEFERRED = [
  ...SEARCH_TOOLS,
  ...MEMORY_TOOLS,
  'Bash',
  'Skill',
  'Agent',
  'ToolSearch',
  'ReportFindings',
  'ListAgents',
];

function conditionally(names: readonly string[], ruling: Ruling): PolicyRule {
  return { ...without(names, ruling), isConditional: true };
}

const MAIN_ONLY = without(MAIN_ONLY_TOOLS, ruling('ran', 'Only the main session has it.'));
const FOREGROUND_ONLY = without(
  FOREGROUND_TOOLS,
  ruling('ran', 'A sub-agent has it only in the foreground.'),
);
const PLAN_ONLY = without(
  ['ExitPlanMode'],
  ruling('ran', 'It needs `permissionMode: plan` in the file.'),
);
const LAST_LEVEL = without(['Agent'], ruling('ran', 'The last level cannot delegate.'));
const OLD_MODELS_ONLY = conditionally(
  TASK_TOOLS,
  ruling('ran', 'It exists only on older session models, such as Haiku 4.5.'),
);
const CONDITIONAL = [...new Set(tools.flatMap(({ only }) => only ?? []))].map((when) =>
  conditionally(
    namesOf(tools.filter(({ only }) => only === when)),
    ruling('documented', `It exists only ${when}.`),
  ),
);
const SEARCHES_BY_SHELL = conditionally(
  SEARCH_TOOLS,
  ruling(
    'ran',
    'On Linux and macOS, `Glob` and `Grep` come only by name, and never beside `Bash`.',
    'tools',
  ),
);
const NOTHING_TO_LOAD = without(
  ['ToolSearch'],
  ruling('ran', 'It stays only beside a tool that it would load.', 'tools'),
);

const DENIED = ruling('ran', 'It is in `disallowedTools`.', 'disallowedTools');
const NOT_LISTED = ruling('ran', 'It is not in the `tools` list.', 'tools');
const LISTED = ruling('ran', 'It is in the `tools` list.', 'tools');
const WITH_MEMORY = ruling(
  'ran',
  'It gets the `tools` list, and `memory` adds `Read`, `Write` and `Edit`.',
  'memory',
);
const WITH_SERVERS = ruling(
  'ran',
  'It gets the `tools` list, and every tool of its `mcpServers`.',
  'mcpServers',
);
const NO_LIST = ruling('ran', 'With no `tools` list, it gets the whole pool.');
const FORK = ruling('ran', "A fork has its parent's tools, unfiltered.");

export function mostLevels(options: Options): number {
  return numberFromEnv(options, 'CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH', MOST_LEVELS);
}

export function permissionModeOf({ agent, request, options }: ClaudeCall): PermissionMode {
  const { mode, forbidsBypass } = settingsOf(options);
  const asked = request.parentMode ?? mode?.value ?? 'default';
  const parentMode = forbidsBypass && asked === 'bypassPermissions' ? 'default' : asked;
  const own = agent?.traits.permissionMode;
  const parentYields = parentMode === 'default' || parentMode === 'dontAsk';
  return parentYields && own && own !== 'bypassPermissions' ? own : parentMode;
}

/** The rule by which a deny list takes tools away. Without `Bash`, `Monitor` goes too. */
export function denialOfList(entries: readonly string[], why: Ruling): PolicyRule {
  const { names, wildcards } = selectionOf(entries);
  const everyServer = names.includes('mcp__*') ? ['mcp__*'] : [];
  const all = names.includes('Bash') ? [...names, 'Monitor'] : names;
  return {
    decision: 'deny',
    ruling: why,
    tools: { names: all, wildcards: [...wildcards, ...everyServer], isExcept: false },
  };
}

/** What a sub-agent never has, whatever its own lists say. */
function unavailableTo({ agent, request, options }: ClaudeCall): (PolicyRule | null)[] {
  if (!agent) return [];
  const isInBackground =
    agent.traits.forcesBackground || (request.background ?? request.depth === 1);
  return [
    MAIN_ONLY,
    isInBackground ? FOREGROUND_ONLY : null,
    agent.traits.permissionMode === 'plan' ? null : PLAN_ONLY,
    request.depth >= mostLevels(options) ? LAST_LEVEL : null,
  ];
}

function absentFrom({ request, options }: ClaudeCall): PolicyRule[] {
  return isOldModel(sessionModelOf(request, options))
    ? CONDITIONAL
    : [...CONDITIONAL, OLD_MODELS_ONLY];
}

/** The rules that an agent's own lists come to. */
export function listRulesOf(agent: Declaration<Traits> | null): PolicyRule[] {
  if (!agent) return [];
  const { deniedTools, memory, namedServers, ownServers } = agent.traits;
  const denied = denialOfList(deniedTools, DENIED);
  if (!agent.tools) return [denied];
  const servers = [...namedServers, ...ownServers].map(allToolsOf);
  return [denied, onlyListed([...agent.tools, ...(memory ? MEMORY_TOOLS : []), ...servers])];
}

function onlyListed(entries: readonly string[]): PolicyRule {
  return {
    decision: 'deny',
    ruling: NOT_LISTED,
    tools: { ...selectionOf(entries), isExcept: true },
  };
}

function basisOf(agent: Declaration<Traits> | null): Ruling {
  if (!agent?.tools) return agent ? NO_LIST : FORK;
  const { memory, namedServers, ownServers } = agent.traits;
  if (namedServers.length + ownServers.length > 0) return WITH_SERVERS;
  return memory ? WITH_MEMORY : LISTED;
}

/**
 * The options name the tools of some servers. Of the others only what the file lists is known, and
 * that is taken at its word where the server is declared.
 */
function serverToolsOf({ agent, options }: ClaudeCall): { known: string[]; unseen: string[] } {
  const { servers, disabledServers } = settingsOf(options);
  const { namedServers = [], ownServers = [] } = agent?.traits ?? {};
  const declared = [...servers, ...ownServers];
  const isUnseen = (name: string): boolean =>
    ![...options.mcpTools.map(serverOf), ...disabledServers, '*'].includes(serverOf(name));
  const listed = serverToolsIn(agent?.tools)
    .map((entry) => partsOfEntry(entry).name)
    .filter(isMcpEntry);
  const whole = [...(agent?.tools ? [] : servers), ...namedServers, ...ownServers].map(allToolsOf);
  const unseen = [...new Set([...listed, ...whole])].filter(isUnseen);
  const isKnown = (name: string): boolean =>
    !namesWholeServer(name) && declared.includes(serverOf(name) ?? '');
  return {
    known: [...options.mcpTools, ...unseen.filter(isKnown)],
    unseen: unseen
      .filter((name) => !isKnown(name))
      .map((name) => (namesWholeServer(name) ? allToolsOf(serverOf(name) ?? '') : name)),
  };
}

function holds(policy: Policy, tool: string): boolean {
  return denialOf(policy, { tool }) === null;
}

/** Whether it has the tools of a server that is known to start. */
function hasDeclaredServer({ serverTools = [] }: Policy, { agent, options }: ClaudeCall): boolean {
  const declared = [...settingsOf(options).servers, ...(agent?.traits.ownServers ?? [])];
  return serverTools.some((name) => declared.includes(serverOf(name) ?? ''));
}

/** Its policy as far as the tools go, before `ToolSearch` is weighed. */
function toolPolicyOf(call: ClaudeCall): Policy {
  const { agent, options } = call;
  const { known, unseen } = serverToolsOf(call);
  const denials = sessionDenialsOf(options);
  const pool = known.length > 0 ? [...TOOL_NAMES, ...known] : TOOL_NAMES;
  const listed = policyOf(
    pool,
    [...denials, ...unavailableTo(call), ...listRulesOf(agent), ...absentFrom(call)],
    basisOf(agent),
  );
  const mayHaveSearch = Boolean(agent?.tools) || !holds({ ...listed, rules: denials }, 'Bash');
  const rules =
    mayHaveSearch && !holds(listed, 'Bash') ? listed.rules : [...listed.rules, SEARCHES_BY_SHELL];
  return { ...listed, rules, serverTools: unseen.filter((name) => holds(listed, name)) };
}

/** Whether the host refuses the call, because a list that asked for something came to nothing. */
export function listComesToNothing(call: ClaudeCall): boolean {
  const { agent } = call;
  if (!agent?.tools || grantOf(policy(call)).tools.length > 0) return false;
  const tooled = toolPolicyOf(call);
  const { pool } = tooled;
  if (pool.some((tool) => holds(tooled, tool)) || hasDeclaredServer(tooled, call)) return false;

  // A list that its own plain denials have emptied starts with no tools, unless `Agent` was in it.
  const { deniedTools } = agent.traits;
  const denials = { rules: [denialOfList(deniedTools, DENIED)] };
  const patterned = deniedTools.map(partsOfEntry).filter(({ pattern }) => pattern);
  const unforgiven = ['Agent', ...patterned.map(({ name }) => name)];
  return agent.tools
    .map(partsOfEntry)
    .some(({ name }) => unforgiven.includes(name) || !denialOf(denials, { tool: name }));
}

function workOutPolicy(call: ClaudeCall): Policy {
  const tooled = toolPolicyOf(call);
  const hasDeferred =
    hasDeclaredServer(tooled, call) ||
    !holds(tooled, 'ToolSearch') ||
    tooled.pool.some((tool) => !NEVER_DEFERRED.includes(tool) && holds(tooled, tool));
  const approvals = approvalsIn(permissionModeOf(call), call.options);
  const rules = [...tooled.rules, ...(hasDeferred ? [] : [NOTHING_TO_LOAD]), ...approvals.rules];
  return { ...tooled, ...approvals, rules };
}

const policiesUnder = oncePer((_options: Options) => new Map<string, Policy>());
const MOST_REMEMBERED = 2000;

/** Many sub-agents have the same lists, and then share one policy and all that follows from it. */
export function policy(call: ClaudeCall): Policy {
  const { agent, request, options } = call;
  const known = policiesUnder(options);
  const key = JSON.stringify([agent?.tools, agent?.traits, request]);
  if (known.size > MOST_REMEMBERED) known.clear();
  const found = known.get(key) ?? workOutPolicy(call);
  known.set(key, found);
  return found;
}
