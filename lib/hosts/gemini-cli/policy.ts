import { type Ruling, ruling } from '../../model/evidence';
import {
  denialOf,
  only,
  type Policy,
  type PolicyRule,
  policyOf,
  without,
} from '../../model/policy';
import { namesOf } from '../../model/tool';
import { HELPER, INVESTIGATOR } from './built-ins';
import { type GeminiCall, type Options, type Request, settingsOf, type UserRule } from './options';
import { currentNameOf, IDLE_TOOLS, matchTools, tools, UNLISTABLE_TOOLS } from './tools';

const EDITING = ['write_file', 'replace', 'web_fetch'];
const RUNNING = ['run_shell_command', 'activate_skill', 'write_todos', ...UNLISTABLE_TOOLS];

/** The tools that need approval in each mode. */
const GUARDED: Record<Request['parentMode'], string[]> = {
  default: [...EDITING, ...RUNNING],
  plan: [...EDITING, ...RUNNING],
  auto_edit: RUNNING,
  yolo: [],
};

const NO_NESTING = without(['invoke_agent'], ruling('ran', 'A sub-agent cannot start another.'));
const IDLE = ruling('ran', 'It is a valid name that gives a sub-agent nothing in a default setup.');
const NOBODY_TO_ASK = ruling(
  'ran',
  'It needs approval, so a headless session in this mode lacks it.',
);
const ASKS = ruling('source', 'In this approval mode it waits for your approval.');
const PLANNING = ruling('source', '`plan` mode refuses it.');
const NOT_LISTED = ruling('ran', 'It is not in the `tools` list.', 'tools');
const LISTED = ruling('ran', 'It is in the `tools` list.', 'tools');
const NO_LIST = ruling('ran', "With no `tools` list, a sub-agent gets the session's tools.");
const REMOTE = ruling('source', "A remote agent's tools are its server's affair.");

function userRulesFor({ request, options }: Omit<GeminiCall, 'agent'>): UserRule[] {
  const mode = request.parentMode === 'auto_edit' ? 'autoEdit' : request.parentMode;
  return settingsOf(options).rules.filter(
    ({ modes, interactive }) => (modes?.includes(mode) ?? true) && interactive !== options.headless,
  );
}

function rulingOf({ origin }: UserRule): Ruling {
  return { ...ruling('ran', `A rule of \`${origin.path}\` decides it.`), origin };
}

/** A rule for some calls, or for one sub-agent, leaves the tool in place. */
function asPolicyRule(rule: UserRule, { headless }: Options): PolicyRule {
  const { decision, names, commandPrefixes } = rule;
  const anyOf = commandPrefixes.flatMap((prefix) => [prefix, `${prefix} *`]);
  return {
    decision: headless && decision === 'ask' ? 'deny' : decision,
    ruling: rulingOf(rule),
    tools: { names: [], wildcards: names, isExcept: false },
    pattern: anyOf.length > 0 ? { syntax: 'wildcard', anyOf } : undefined,
  };
}

function settingsRules(options: Options): PolicyRule[] {
  const { excludedTools, coreTools } = settingsOf(options);
  const excluded = excludedTools.map(({ value, origin }) =>
    without([currentNameOf(value)], {
      ...ruling('ran', 'The setting `tools.exclude` takes it away.'),
      origin,
    }),
  );
  if (!coreTools) return excluded;
  const kept = coreTools.value.map((entry) => currentNameOf(entry.replace(/\(.*/s, '')));
  const why = {
    ...ruling('ran', 'It is not in the setting `tools.core`.'),
    origin: coreTools.origin,
  };
  return [...excluded, only([...kept, ...options.mcpTools], why)];
}

function modeRules({ request, options }: Omit<GeminiCall, 'agent'>): PolicyRule[] {
  const { parentMode, sessionModel } = request;
  const lacksPlanning = parentMode === 'plan' || (parentMode === 'yolo' && !options.headless);
  const absent = [
    ...(sessionModel.startsWith('gemini-2') ? [] : ['write_todos']),
    ...(options.headless ? ['ask_user'] : []),
    ...(lacksPlanning ? ['enter_plan_mode'] : []),
  ];
  return [
    without(absent, ruling('ran', 'A session in this mode, on this model, does not have it.')),
  ];
}

function approvalRule({ request: { parentMode }, options }: Omit<GeminiCall, 'agent'>): PolicyRule {
  const wildcards = parentMode === 'yolo' ? [] : ['mcp_*'];
  const tools = { names: GUARDED[parentMode], wildcards, isExcept: false };
  if (options.headless) return { decision: 'deny', ruling: NOBODY_TO_ASK, tools };
  return parentMode === 'plan'
    ? { decision: 'deny', ruling: PLANNING, tools }
    : { decision: 'ask', ruling: ASKS, tools };
}

/** What the main agent may do, with these rules put first. */
export function sessionPolicy(call: GeminiCall, own: readonly (PolicyRule | null)[]): Policy {
  const { agent, options } = call;
  const userRules = userRulesFor(call).filter(
    ({ subagent }) => (subagent ?? agent?.name) === agent?.name,
  );
  const rules = [
    ...own,
    ...settingsRules(options),
    ...modeRules(call),
    ...userRules.map((rule) => {
      const plain = asPolicyRule(rule, options);
      return rule.subagent === null ? plain : { ...plain, isPerCall: true };
    }),
    approvalRule(call),
  ];
  return policyOf([...namesOf(tools), ...options.mcpTools], rules, NO_LIST);
}

/** The entries of its list, and the servers that it may reach without Rolecall knowing their tools. */
function reachOf({ agent, options }: GeminiCall): { listed: string[] | null; servers: string[] } {
  const { overrides, servers } = settingsOf(options);
  const isOverridden = overrides.some(({ name }) => name === agent?.name);
  const own = (isOverridden ? [] : (agent?.traits.servers ?? [])).map((name) => `mcp_${name}_*`);
  const written = agent?.tools;
  if (!written || written.includes('*')) {
    return { listed: null, servers: [...own, ...servers.map((name) => `mcp_${name}_*`)] };
  }
  const outside = written.filter((entry) => matchTools(entry) === null);
  return { listed: [...written.map(currentNameOf), ...own], servers: [...own, ...outside] };
}

export function policy(call: GeminiCall): Policy {
  const { agent, request, options } = call;
  if (agent?.traits.source === 'remote')
    return { ...policyOf([], [], REMOTE), serverTools: ['its server'] };
  const { listed, servers } = reachOf(call);
  const isHelper = agent?.traits.source === 'built-in' && agent.name === HELPER;
  const list: PolicyRule | null = listed && {
    decision: 'deny',
    ruling: NOT_LISTED,
    tools: { names: ['complete_task'], wildcards: listed, isExcept: true },
  };
  const hasServers = !options.headless || request.parentMode === 'yolo';
  return {
    ...sessionPolicy(call, [NO_NESTING, isHelper ? null : without(IDLE_TOOLS, IDLE), list]),
    basis: listed ? LISTED : NO_LIST,
    serverTools: hasServers ? servers : [],
  };
}

export function refuses(call: GeminiCall): Ruling | null {
  const { agent, request } = call;
  if (!agent) return null;
  const isAllowedToPlan =
    agent.traits.source === 'built-in' && [INVESTIGATOR, HELPER].includes(agent.name);
  if (request.parentMode === 'plan' && !isAllowedToPlan) {
    return ruling('ran', `In \`plan\` mode only \`${INVESTIGATOR}\` and \`${HELPER}\` start.`);
  }
  const rule = userRulesFor(call).find(({ names }) => names.includes(agent.name));
  if (rule?.decision === 'deny') return rulingOf(rule);
  const session = sessionPolicy({ ...call, agent: null }, []);
  return denialOf(session, { tool: 'invoke_agent' }) ?? agent.traits.promptFault;
}
