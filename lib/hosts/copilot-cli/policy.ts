import type { Lookup } from '../../model/call';
import { lookUpExactly } from '../../model/common';
import type { Declaration } from '../../model/declaration';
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
import { folderOf } from '../../workspace/paths';
import { EXPLORE, EXPLORE_TOOLS } from './built-ins';
import { chooseModel, patchesFiles } from './models';
import {
  type CopilotCall,
  numberFromEnv,
  type Options,
  type Request,
  settingsOf,
  type Traits,
} from './options';
import { CUSTOM_ONLY, matchTools, ON_REQUEST, tools, WEB_TOOLS } from './tools';

export const MOST_LEVELS = 4;
export const MOST_RUNNING = 32;

const NOT_LISTED = ruling('ran', 'It is not in the `tools` list.', 'tools');
const LISTED = ruling('ran', 'It is in the `tools` list.', 'tools');
const NO_LIST = ruling('ran', "With no `tools` list, a sub-agent gets the session's tools.");
const OTHER_MODELS = ruling('ran', 'Its model has another tool for this.');
const UNASKED = ruling('ran', 'A sub-agent has it only when its list names it.');
const CALLER_LACKS = ruling('ran', 'A sub-agent never has a tool that its caller lacks.');

const ONLINE_ONLY: PolicyRule = {
  ...without(WEB_TOOLS, ruling('documented', 'Only a session that is online has the web tools.')),
  isConditional: true,
};

/** A server's tool as the model sees it. */
function spelled(mcpTool: string): string {
  return mcpTool.replace('/', '-');
}

const SUCCESSORS = new Map([
  ['create', 'apply_patch'],
  ['edit', 'apply_patch'],
  ['grep', 'rg'],
]);

function renamed(names: readonly string[], model: string): readonly string[] {
  return patchesFiles(model) ? names.map((name) => SUCCESSORS.get(name) ?? name) : names;
}

function toolsOfEntry(entry: string, { mcpTools }: Options): readonly string[] {
  const wanted = entry.toLowerCase();
  const served = mcpTools.filter((tool) => {
    const name = tool.toLowerCase();
    return [name, spelled(name), `${folderOf(name)}/*`].includes(wanted);
  });
  return served.length > 0 ? served.map(spelled) : (matchTools(entry) ?? []);
}

/** The session's tools on a model, less what the flags take away. `own` rules come first. */
export function sessionPolicy(
  options: Options,
  model: string,
  own: readonly (PolicyRule | null)[],
): Policy {
  const { excludedTools, availableTools, mcpTools } = options;
  const rules = [
    ...own,
    without(patchesFiles(model) ? ['create', 'edit', 'grep'] : ['apply_patch', 'rg'], OTHER_MODELS),
    without(excludedTools, ruling('ran', '`--excluded-tools` takes it away.')),
    availableTools && only(availableTools, ruling('ran', 'It is not among `--available-tools`.')),
    ONLINE_ONLY,
  ];
  return policyOf([...namesOf(tools), ...mcpTools.map(spelled)], rules, NO_LIST);
}

function serverToolsOf({ agent, options }: CopilotCall, list: readonly string[] | null): string[] {
  const servers = [...(agent?.traits.servers ?? []), ...settingsOf(options).servers];
  if (!list) return servers.map((server) => `${server}-*`);
  const isKnown = (entry: string): boolean => toolsOfEntry(entry, options).length > 0;
  const mayBeServers = (entry: string): boolean =>
    matchTools(entry) === null || servers.some((server) => entry.startsWith(`${server}-`));
  return list.filter((entry) => mayBeServers(entry) && !isKnown(entry)).map(spelled);
}

export function policy(call: CopilotCall): Policy {
  const { agent, request, options } = call;
  const { builtIn = null, tools: written = null } = agent?.traits ?? {};
  const model = chooseModel(call).model ?? '';
  const list = written?.includes('*') ? null : written;
  const listed = list?.flatMap((entry) => toolsOfEntry(entry, options));
  const added = builtIn && builtIn !== EXPLORE ? ['skill', 'sql'] : [];
  const { depth, callerTools } = request;
  const own = [
    listed
      ? only(renamed([...listed, ...added], model), NOT_LISTED)
      : without(
          ON_REQUEST.filter((name) => !written?.includes(name)),
          UNASKED,
        ),
    builtIn === EXPLORE
      ? only(renamed(EXPLORE_TOOLS, model), ruling('ran', `\`${EXPLORE}\` does not have it.`))
      : null,
    builtIn ? without(CUSTOM_ONLY, ruling('ran', 'A built-in sub-agent does not have it.')) : null,
    callerTools ? only(renamed(callerTools, model), CALLER_LACKS) : null,
    depth > 1 && !callerTools ? without([...CUSTOM_ONLY, ...ON_REQUEST], CALLER_LACKS) : null,
  ];
  return {
    ...sessionPolicy(options, model, own),
    basis: listed ? LISTED : NO_LIST,
    serverTools: builtIn === EXPLORE ? [] : serverToolsOf(call, list),
  };
}

export function refuses({ request, options }: CopilotCall): Ruling | null {
  const levels = numberFromEnv(options, 'COPILOT_SUBAGENT_MAX_DEPTH', MOST_LEVELS);
  if (request.depth > levels) return ruling('ran', `Sub-agents nest at most ${levels} levels.`);
  if (request.running >= MOST_RUNNING) {
    return ruling('ran', `At most ${MOST_RUNNING} sub-agents run at once, and none is queued.`);
  }
  return denialOf(sessionPolicy(options, request.sessionModel, []), { tool: 'task' });
}

export function lookUp<Agent extends Declaration<Traits>>(
  catalog: readonly Agent[],
  { agent: name = '' }: Request,
): Lookup<Agent> {
  // A file that has a built-in's name is registered after it, and answers for both.
  const open = catalog.filter(({ hiddenFromModel }) => !hiddenFromModel).reverse();
  const found = lookUpExactly(open, name, 'ran');
  const bar = catalog.find((agent) => agent.name === name)?.hiddenFromModel;
  return found.starts || !bar ? found : { ...found, steps: [bar] };
}
