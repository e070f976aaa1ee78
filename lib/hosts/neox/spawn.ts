import type { Call, Lookup } from '../../model/call';
import type { Declaration } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import { firstModel, type ModelChoice, type ModelSource } from '../../model/models';
import {
  only,
  type Policy,
  type PolicyRule,
  policyOf,
  readOnly,
  serverToolsIn,
  without,
  writesOnly,
} from '../../model/policy';
import { namesOf } from '../../model/tool';
import { AGENT_TYPES, INTERNAL_TYPE } from './agent-types';
import {
  DEFAULT_TRAITS,
  fallbackType,
  MOST_LEVELS,
  type Options,
  type Request,
  type Traits,
} from './options';
import { MAIN_AGENT_TOOLS, READ_TOOLS, tools } from './tools';

type NeoxCall = Call<Options, Request, Traits>;

const POOL = namesOf(tools);
const NEVER = without(
  MAIN_AGENT_TOOLS,
  ruling(
    'source',
    'Only the main agent has it. A sub-agent never delegates, loads a skill or asks the user.',
  ),
);
const WORKER_ONLY = without(
  ['research_record'],
  ruling('source', `Only \`${INTERNAL_TYPE}\` itself is given this tool.`),
);
const EXPLORE = ruling('source', 'Explore has the read-only tools and no others.');
const FORK = ruling('source', "A fork has the main agent's tools, whatever its type says.");
const LISTED = ruling(
  'source',
  "It is in the `tools` list, which replaces the base's set.",
  'tools',
);
const NOT_LISTED = ruling('source', 'It is not in the `tools` list.', 'tools');
const DENIED = ruling('source', 'It is in `disallowedTools`.', 'disallowedTools');

const DOCUMENTED_LIMITS: ReadonlyMap<string, PolicyRule> = new Map([
  ['verify', readOnly(ruling('documented', 'The `verify` type cannot write files.', 'base'))],
  [
    'research',
    writesOnly(
      ['REQUIREMENTS.md'],
      '`REQUIREMENTS.md` only',
      ruling('documented', 'The `research` type writes one requirements document.', 'base'),
    ),
  ],
]);

/** A call that names another model is a regular sub-agent, even when it asks to fork. */
export function isFork({ fork, model, sessionModel }: Request): boolean {
  return fork && (!model?.trim() || model.trim() === sessionModel);
}

export function lookUp<Agent extends Declaration<Traits>>(
  catalog: readonly Agent[],
  request: Request,
  options: Options,
): Lookup<Agent> {
  if (request.explore) {
    const steps = [ruling('source', 'Explore is a tool of its own, and uses no type or role.')];
    return { agent: null, label: 'Explore', steps, starts: true };
  }
  const asked = request.agent?.trim().toLowerCase();
  const type = asked || fallbackType(options);
  const agent = catalog.find(({ name, unreachable }) => name === type && !unreachable) ?? null;
  const evidence = options.reading === 'source' ? 'source' : 'documented';
  const named = asked
    ? ruling('source', `The type is trimmed and lower-cased to \`${type}\`.`)
    : ruling(evidence, `The call names no type, so it gets \`${type}\`.`);
  const result = agent
    ? `\`${type}\` matches a ${AGENT_TYPES.has(type) ? 'built-in type' : 'role'} exactly.`
    : `No built-in type or role is called exactly \`${type}\`, and there is no fallback.`;
  return { agent, label: type, steps: [named, ruling('source', result)], starts: agent !== null };
}

export function refuses({ request, options: { maxConcurrent } }: NeoxCall): Ruling | null {
  if (request.explore) return null;
  if (request.depth > MOST_LEVELS) {
    return ruling('source', `Forks nest at most ${MOST_LEVELS} levels below the main agent.`);
  }
  if (request.running < maxConcurrent) return null;
  const text = `At most ${maxConcurrent} sub-agents run at once. This one is not created, and not queued.`;
  return ruling('documented', text);
}

export function chooseModel({ agent, request, options }: NeoxCall): ModelChoice {
  const session: ModelSource = {
    source: 'session',
    value: request.sessionModel,
    evidence: 'documented',
  };
  const setting: ModelSource = {
    source: 'setting',
    value: request.subagentModel,
    evidence: 'source',
  };
  if (request.explore) {
    const fast = request.sessionModel.startsWith('claude') ? 'claude-haiku-4-5' : null;
    const family: ModelSource = { source: 'fast model', value: fast, evidence: 'assumed' };
    return firstModel([setting, family, session]);
  }
  const forked = isFork(request) ? "A fork runs on the main agent's model." : undefined;
  const undocumented =
    options.reading === 'source' ? undefined : 'The documentation names no such setting.';
  return firstModel([
    { source: 'call', value: request.model, evidence: 'source', ignored: forked },
    { source: 'file', value: agent?.model, evidence: 'documented', ignored: forked },
    { ...setting, ignored: forked ?? undocumented },
    session,
  ]);
}

function describeBase({ base, baseFrom }: Traits): string {
  if (baseFrom === 'default') return `\`${base}\`, the default base`;
  return baseFrom === 'unknown'
    ? `\`${base}\`, which stands in for an unknown base`
    : `\`${base}\``;
}

export function policy({ agent, request, options }: NeoxCall): Policy {
  if (request.explore) {
    const readTools = READ_TOOLS.filter((tool) => tool !== 'report_to_conductor');
    return policyOf(POOL, [only(readTools, EXPLORE)], EXPLORE);
  }
  if (isFork(request)) return policyOf(POOL, [], FORK);

  const traits = agent?.traits ?? DEFAULT_TRAITS;
  const followsSource = options.reading === 'source';
  const isRole = !AGENT_TYPES.has(agent?.name ?? '');
  const listed = followsSource && isRole ? agent?.tools : null;
  const base = describeBase(traits);
  const inBase = ruling('source', `It is among the tools of ${base}.`, 'base');
  const notInBase = ruling('source', `It is not among the tools of ${base}.`, 'base');
  const baseTools = AGENT_TYPES.get(traits.base)?.tools ?? [];
  const rules = [
    NEVER,
    agent?.name === INTERNAL_TYPE ? null : WORKER_ONLY,
    listed ? only(listed, NOT_LISTED) : only(baseTools, notInBase),
    followsSource ? without(traits.deniedTools, DENIED) : DOCUMENTED_LIMITS.get(traits.base),
  ];
  return { ...policyOf(POOL, rules, listed ? LISTED : inBase), serverTools: serverToolsIn(listed) };
}
