import type { Lookup } from '../../model/call';
import { type CommandLine, loadedCommandParser } from '../../model/command-line';
import { folderPrefix, lookUpExactly } from '../../model/common';
import type { Declaration } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import {
  decideAll,
  narrowed,
  type Policy,
  type PolicyRule,
  policyOf,
  type Use,
  without,
} from '../../model/policy';
import { absolutePath, HOME_ROOT } from '../../model/runtime/places';
import { namesOf } from '../../model/tool';
import { code, counted } from '../../util/wording';
import { BUILT_IN_RULES, DEFAULT_RULES } from './built-ins';
import { chooseModel, patchesFiles } from './models';
import {
  isSwitchedOn,
  type OpenCodeCall,
  type Options,
  type Request,
  settingsOf,
  type Traits,
} from './options';
import {
  decidingRule,
  describeRule,
  flattened,
  matches,
  type Rule,
  spellingsOf,
} from './permission-map';
import { keyOfTool, tools } from './tools';

const OPEN = ruling('ran', 'No rule denies it, and OpenCode allows what no rule names.');
const ONLY_PRIMARY = ruling(
  'ran',
  'A sub-agent has it only when a rule has exactly its name as the key.',
);
const OTHER_MODELS = ruling('ran', 'Its model has another tool for this.');
const NEEDS_SWITCH = ruling(
  'ran',
  'It exists only with an environment variable, or with some providers.',
);
const NOBODY_TO_ASK = ruling('ran', '`opencode run` has nobody to put a question to.');

/** The tools whose patterns match a path. */
const PATH_KEYS = ['read', 'edit'];

export function rulingOf(rule: Rule): Ruling {
  const { origin } = rule;
  const whose = origin ? 'The rule' : "OpenCode's own rule";
  return {
    ...ruling('ran', `${whose} ${code(describeRule(rule))} is the last that matches.`),
    origin,
  };
}

/** In order: the defaults, a built-in's own, the settings' and the agent's. */
export function rulesOf(
  agent: Declaration<Traits> | null,
  options: Options,
  name = agent?.name ?? '',
): Rule[] {
  const maps = [
    DEFAULT_RULES,
    BUILT_IN_RULES.get(name),
    settingsOf(options).permission,
    agent?.traits.permission,
  ];
  return maps.flatMap((map) => flattened(map ?? []));
}

/**
 * The rules for one tool, as a policy holds them. The last rule for every call is the tool's
 * fallback, and the patterns after it come before it.
 */
function rulesForTool(
  tool: string,
  all: readonly Rule[],
): Required<Pick<Policy, 'rules' | 'fallbacks'>> {
  const key = keyOfTool(tool);
  const own = all.filter((rule) => matches(rule.key, key));
  const index = own.findLastIndex(({ pattern }) => pattern === '*');
  const on = PATH_KEYS.includes(key) ? 'path' : 'text';
  const [general, ...specific] = own.slice(index).map((rule, position): PolicyRule => {
    const anyOf = spellingsOf(rule.pattern.replace(/^~(?=\/|$)/, HOME_ROOT));
    return {
      decision: rule.decision,
      ruling: rule.origin || rule.decision !== 'allow' ? rulingOf(rule) : OPEN,
      tools: { names: [tool], isExcept: false },
      pattern: position === 0 ? undefined : { syntax: 'loose-glob', on, anyOf },
    };
  });
  const fallbacks = general ? [general] : [];
  const isRemoved = specific.length === 0 && general?.decision === 'deny';
  return isRemoved ? { rules: fallbacks, fallbacks: [] } : { rules: specific.reverse(), fallbacks };
}

function absentTools(options: Options, model: string): PolicyRule[] {
  const hasSearch = isSwitchedOn(options, 'ENABLE_EXA') || /^opencode(-go)?\//.test(model);
  const unswitched = [
    ...(hasSearch ? [] : ['websearch']),
    ...(isSwitchedOn(options, 'EXPERIMENTAL_LSP_TOOL') ? [] : ['lsp']),
  ];
  return [
    without(patchesFiles(model) ? ['edit', 'write'] : ['apply_patch'], OTHER_MODELS),
    without(unswitched, NEEDS_SWITCH),
    without(['question'], NOBODY_TO_ASK),
  ];
}

/** `first` are denials that come before all of `rules`. */
export function policyFrom(
  rules: readonly Rule[],
  options: Options,
  model: string,
  first: readonly PolicyRule[],
): Policy {
  const pool = namesOf(tools);
  const byTool = [...pool, 'external_directory'].map((tool) => rulesForTool(tool, rules));
  // Some tool of a server is left unless the last rule that could name one denies them all.
  const servers = settingsOf(options).servers.filter((server) => {
    const last = rules.findLast(
      ({ key }) => key.startsWith(`${server}_`) || matches(key, `${server}_*`),
    );
    return last?.decision !== 'deny' || !matches(last.key, `${server}_*`);
  });
  return {
    ...policyOf(
      pool,
      [...absentTools(options, model), ...first, ...byTool.flatMap((one) => one.rules)],
      OPEN,
    ),
    fallbacks: byTool.flatMap(({ fallbacks }) => fallbacks),
    serverTools: servers.map((server) => `${server}_*`),
    cwd: absolutePath(folderPrefix(options.cwd)),
  };
}

/** Every command of a line must pass, with its variables and redirections. `cd` is exempt. */
export function usesOfCommandLine({ commands, text: whole }: CommandLine): Use[] {
  const texts = commands
    .filter(({ words }) => words[0] && words[0].text !== 'cd')
    .map(({ written }) => written);
  return (commands.length > 0 ? texts : [whole]).map((text) => ({
    tool: 'bash',
    effect: 'shell',
    text,
  }));
}

export function policy(call: OpenCodeCall): Policy {
  const { agent, request, options } = call;
  const rules = rulesOf(agent, options);
  const unnamed = ['task', 'todowrite'].filter((tool) => !rules.some(({ key }) => key === tool));
  const reserved = settingsOf(options).primaryTools.map(({ value, origin }) =>
    without(
      namesOf(tools).filter((tool) => matches(value, keyOfTool(tool))),
      {
        ...ruling('ran', 'The setting `experimental.primary_tools` keeps it from sub-agents.'),
        origin,
      },
    ),
  );
  const whole = policyFrom(rules, options, chooseModel(call).model ?? '', [
    without(unnamed, ONLY_PRIMARY),
    ...reserved,
  ]);
  const line = request.command === undefined ? undefined : loadedCommandParser()?.(request.command);
  const { decision, ruling: why } = decideAll(whole, line ? usesOfCommandLine(line) : []);
  return decision === 'deny' ? narrowed(whole, [without(['bash'], why)]) : whole;
}

/** The calling agent's `task` rules decide the call. Its other rules do not pass to the child. */
export function lookUp<Agent extends Declaration<Traits>>(
  catalog: readonly Agent[],
  request: Request,
  options: Options,
): Lookup<Agent> {
  const { agent: name = '', depth } = request;
  const found = lookUpExactly(catalog, name, 'ran');
  const parent = catalog.find((agent) => agent.name === request.parent) ?? null;
  const rules = rulesOf(parent, options);
  const rule = decidingRule(rules, 'task', name);
  const lacksTool = depth > 1 && !rules.some(({ key }) => key === 'task');
  const bar = lacksTool ? ONLY_PRIMARY : rule?.decision === 'deny' && rulingOf(rule);
  const implied = parent?.traits.model ? { sessionModel: parent.traits.model } : {};
  return bar && found.starts
    ? { ...found, steps: [...found.steps, bar], starts: false }
    : { ...found, implied };
}

export function refuses({ request, options }: OpenCodeCall): Ruling | null {
  const { mostLevels } = settingsOf(options);
  if (request.depth <= mostLevels) return null;
  return ruling(
    'ran',
    `The setting \`subagent_depth\` allows ${counted(mostLevels, 'level')} of sub-agents.`,
  );
}
