import { splitNames } from '../../formats/values';
import type { Lookup } from '../../model/call';
import type { Declaration, Kind } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import { matchesWildcard } from '../../model/pattern';
import { codeList } from '../../util/wording';
import { DEFAULT_TYPE, isExploreOrPlan } from './built-ins';
import { isSwitchedOn, numberFromEnv } from './environment';
import { FAMILIES } from './models';
import { type ClaudeCall, type Options, type Request, settingsOf, type Traits } from './options';
import { rulingOf } from './permissions/rule';
import { permissionRulesOf } from './permissions/session';
import { listComesToNothing, mostLevels } from './policy';
import { overrideOf } from './read-skill';
import { partsOfEntry } from './tool-list';

export const MOST_RUNNING = 64;

function loosely(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, '');
}

/** The deny rule `Agent(pattern)`, or with no pattern the bare one. */
function denialFor(pattern: string | null, verb: string, options: Options): Ruling | null {
  const rule = permissionRulesOf(options).find(({ decision, text }) => {
    const parts = partsOfEntry(text);
    const isAgents =
      pattern === null ? matchesWildcard(parts.name, 'Agent') : parts.name === 'Agent';
    return decision === 'deny' && isAgents && parts.pattern === pattern;
  });
  return rule ? rulingOf(rule, verb) : null;
}

export function disables(
  kind: Kind,
  declaration: Declaration<Traits>,
  options: Options,
): Ruling | null {
  if (kind === 'skill') {
    const isOff = overrideOf(declaration, options) === 'off';
    return isOff ? ruling('ran', 'The setting `skillOverrides` turns it off.') : null;
  }
  const denial = denialFor(declaration.name, 'turns it off', options);
  if (denial) return denial;
  const variable = 'CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS';
  const isRemoved = isExploreOrPlan(declaration) && isSwitchedOn(options, variable);
  return isRemoved ? ruling('ran', `\`${variable}\` removes it.`) : null;
}

function match<Agent extends Declaration<Traits>>(
  catalog: readonly Agent[],
  type: string,
  options: Options,
): Lookup<Agent> {
  const none = (step: Ruling): Lookup<Agent> => ({
    agent: null,
    label: type,
    steps: [step],
    starts: false,
  });
  // A denied name must not reach another agent that is spelt nearly the same.
  const denial = denialFor(type, 'turns it off', options);
  if (denial) return none(denial);

  const exact = catalog.find(({ name }) => name === type);
  if (!exact && type === 'fork') {
    return {
      ...none(ruling('documented', "`fork` copies the parent's history, prompt, model and tools.")),
      starts: true,
    };
  }
  const [agent, second] = exact
    ? [exact]
    : catalog.filter(({ name }) => loosely(name) === loosely(type));
  if (!agent)
    return none(
      ruling('ran', `No active sub-agent is called \`${type}\`, and there is no fallback.`),
    );
  if (second)
    return none(
      ruling(
        'ran',
        `\`${type}\` could be \`${agent.name}\` or \`${second.name}\`, so the call is refused.`,
      ),
    );
  const how = exact ? 'exactly' : 'when case and separators are ignored';
  return {
    agent,
    label: agent.name,
    steps: [ruling('ran', `\`${type}\` matches \`${agent.name}\` ${how}.`)],
    starts: true,
  };
}

/** The sub-agent that the setting `agent` makes the session. An unknown name is ignored. */
export function sessionAgentIn<Agent extends Declaration<Traits>>(
  catalog: readonly Agent[],
  options: Options,
): Agent | undefined {
  const wanted = settingsOf(options).agent?.value;
  return wanted === undefined ? undefined : catalog.find(({ name }) => name === wanted);
}

export function modelOfSessionAgent(
  agent: Declaration | undefined,
  request: Request,
): string | undefined {
  return request.sessionModel ?? (agent?.model === 'inherit' ? null : agent?.model) ?? undefined;
}

/** Only in the session's own agent does `Agent(a, b)` limit which types can be started. */
function barOfSessionAgent(
  { name, tools }: Declaration,
  type: string,
  options: Options,
): Ruling | null {
  const entries = (tools ?? ['Agent']).map(partsOfEntry).filter((entry) => entry.name === 'Agent');
  if (entries.some(({ pattern }) => pattern === null || splitNames(pattern).includes(type)))
    return null;
  const text = `The setting \`agent\` makes \`${name}\` the session, and its \`tools\` do not let it start \`${type}\`.`;
  return { ...ruling('ran', text), origin: settingsOf(options).agent?.origin };
}

export function lookUp<Agent extends Declaration<Traits>>(
  catalog: readonly Agent[],
  request: Request,
  options: Options,
): Lookup<Agent> {
  const isNamed = Boolean(request.agent?.trim());
  const found = match(catalog, (isNamed && request.agent) || DEFAULT_TYPE, options);
  const session = sessionAgentIn(catalog, options);
  const bar =
    session &&
    found.starts &&
    request.depth === 1 &&
    barOfSessionAgent(session, found.label, options);
  const steps = [
    ...(isNamed ? [] : [ruling('ran', `The call names no type, so it gets \`${DEFAULT_TYPE}\`.`)]),
    ...found.steps,
    ...(bar ? [bar] : []),
  ];
  return {
    ...found,
    steps,
    starts: found.starts && !bar,
    implied: { sessionModel: modelOfSessionAgent(session, request) },
  };
}

export function refuses(call: ClaudeCall): Ruling | null {
  const { request, options } = call;
  const denial =
    denialFor(null, 'stops all delegation', options) ??
    (request.model && denialFor(`model:${request.model}`, 'refuses the call', options));
  if (denial) return denial;
  if (request.model !== undefined && !FAMILIES.includes(request.model)) {
    return ruling('ran', `A call's \`model\` must be ${codeList(FAMILIES, 'or')}.`);
  }
  const levels = mostLevels(options);
  if (request.depth > levels) {
    return ruling('ran', `Sub-agents nest at most ${levels} levels below the session.`);
  }
  const most = numberFromEnv(options, 'CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS', MOST_RUNNING);
  if (request.running >= most) {
    return ruling('ran', `At most ${most} sub-agents run at once, and none is queued.`);
  }
  if (!listComesToNothing(call)) return null;
  return ruling('ran', 'No entry of its `tools` list is a tool that it can have.', 'tools');
}
