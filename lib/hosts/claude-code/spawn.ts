import type { Lookup } from '../../model/call';
import type { Declaration, Kind } from '../../model/declaration';
import { type Ruling, ruling } from '../../model/evidence';
import { isExploreOrPlan } from './built-ins';
import type { Options, Request, Traits } from './options';
import { type ClaudeCall, listMatchesNothing, mostLevels, numberFromEnv } from './policy';
import { overrideOf } from './read-skill';

export const MOST_RUNNING = 20;

const DEFAULT_TYPE = 'general-purpose';

function loosely(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, '');
}

function denialOf(type: string, options: Options): Ruling | null {
  const rules = [`Agent(${type})`, `Task(${type})`];
  const rule = options.deny.find((entry) => rules.includes(entry));
  return rule ? ruling('documented', `The deny rule \`${rule}\` turns it off.`) : null;
}

export function disables(
  kind: Kind,
  declaration: Declaration<Traits>,
  options: Options,
): Ruling | null {
  if (kind === 'skill') {
    const isOff = overrideOf(declaration, options) === 'off';
    return isOff ? ruling('documented', 'The setting `skillOverrides` turns it off.') : null;
  }
  const denial = denialOf(declaration.name, options);
  if (denial) return denial;
  const variable = 'CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS';
  const isRemoved = isExploreOrPlan(declaration) && options.env[variable] === '1';
  return isRemoved ? ruling('documented', `\`${variable}\` removes it.`) : null;
}

export function lookUp<Agent extends Declaration<Traits>>(
  catalog: readonly Agent[],
  request: Request,
  options: Options,
): Lookup<Agent> {
  const type = request.agent?.trim() || DEFAULT_TYPE;
  const steps: Ruling[] = [];
  if (!request.agent?.trim()) {
    steps.push(ruling('documented', `The call names no type, so it gets \`${type}\`.`));
  }
  // A denied name must not reach another agent that is spelt nearly the same.
  const denial = denialOf(type, options);
  if (denial) return { agent: null, label: type, steps: [...steps, denial], starts: false };
  const exact = catalog.find(({ name }) => name === type);
  if (!exact && type === 'fork') {
    steps.push(
      ruling('documented', "`fork` copies the parent's history, prompt, model and tools."),
    );
    return { agent: null, label: type, steps, starts: true };
  }
  const agent = exact ?? catalog.find(({ name }) => loosely(name) === loosely(type)) ?? null;
  const how = exact ? 'exactly' : 'when case and separators are ignored';
  steps.push(
    agent
      ? ruling('documented', `\`${type}\` matches \`${agent.name}\` ${how}.`)
      : ruling('assumed', `No active sub-agent is called \`${type}\`, and there is no fallback.`),
  );
  return { agent, label: agent?.name ?? type, steps, starts: agent !== null };
}

export function refuses(call: ClaudeCall): Ruling | null {
  const { request, options } = call;
  if (options.deny.includes('Agent') || options.deny.includes('Task')) {
    return ruling('documented', 'The deny rule `Agent` stops all delegation.');
  }
  const levels = mostLevels(options);
  if (request.depth > levels) {
    return ruling('documented', `Sub-agents nest at most ${levels} levels below the session.`);
  }
  const most = numberFromEnv(options, 'CLAUDE_CODE_MAX_CONCURRENT_SUBAGENTS', MOST_RUNNING);
  if (request.running >= most) {
    return ruling('documented', `At most ${most} sub-agents run at once, and none is queued.`);
  }
  if (!listMatchesNothing(call)) return null;
  return ruling('documented', 'No entry of its `tools` list is a tool that it can have.', 'tools');
}
