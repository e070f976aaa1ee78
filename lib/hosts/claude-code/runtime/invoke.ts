import { textOf } from '../../../formats/values';
import { ruling } from '../../../model/evidence';
import type { Invocation, Invoked, Listed, NotInvoked, Scene } from '../../../model/runtime';
import { barFor, noSuchSkill } from '../../../model/runtime/passages';
import { BUNDLED_ALIASES, bundledSkills } from '../built-ins';
import { switchAt } from '../header';
import { chooseModel, FAMILIES } from '../models';
import { type Options, type Request, settingsOf, type Traits } from '../options';
import { approvalsOfSkill } from '../permissions/session';
import { denialOfList } from '../policy';
import { findSkill } from '../preloads';
import { awaitedPathsOf, overrideOf, withOverride } from '../read-skill';
import { commandPolicyOf } from '../skill-syntax';
import { lookUp } from '../spawn';
import { skillText } from './skill-text';

const MENTION_PREFIX = '@agent-';
const TAKEN_AWAY = ruling('ran', "It is in the loaded skill's `disallowed-tools`.");
const FORKED = ruling('ran', '`context: fork` makes the body the task of a new sub-agent.');

const FALLS_BACK = ruling(
  'ran',
  'Its `agent` names no active sub-agent, so `general-purpose` runs it.',
);
const NO_COMMANDS = '[The setting disableSkillShellExecution keeps this command from running.]';

/** A skill's text, and the policy under which its inline commands run. */
export function loaded(
  skill: Listed<Traits>,
  args: string,
  request: Request,
  options: Options,
): Invoked<Request> {
  const text = skillText(skill, args);
  const { skipsInlineCommands } = settingsOf(options);
  return {
    definition: skill,
    template: text.map((piece) =>
      skipsInlineCommands && typeof piece !== 'string' ? NO_COMMANDS : piece,
    ),
    commandPolicy: commandPolicyOf(skill, skill.path, request, options),
  };
}

/** An alias reaches the bundled skill even after a file has taken that skill's name. */
function bundledByAlias(alias: string, options: Options): Listed<Traits> | undefined {
  const skill = bundledSkills.find(({ name }) => name === BUNDLED_ALIASES.get(alias));
  if (!skill || overrideOf(skill, options) === 'off') return undefined;
  const place = { path: `builtin:${skill.name}`, filePath: null, locationId: null };
  return { ...withOverride(skill, options), ...place };
}

function mention(
  { name, args, request }: Invocation<Request>,
  { agents, options }: Scene<Options, Traits>,
): Invoked<Request> | NotInvoked {
  const type = name.slice(MENTION_PREFIX.length);
  const { agent } = lookUp(agents, { ...request, agent: type }, options);
  if (!agent) {
    return {
      refusal: ruling('assumed', `No active sub-agent is called \`${type}\`.`),
      exists: false,
    };
  }
  const order = `Call Agent with subagent_type "${agent.name}".\n\n${args}`;
  return { definition: agent, template: [order.trim()], isStandIn: true };
}

export function invoke(
  call: Invocation<Request>,
  scene: Scene<Options, Traits>,
): Invoked<Request> | NotInvoked {
  const { by, name, args, request } = call;
  const { skills, options } = scene;
  if (by === 'user' && name.startsWith(MENTION_PREFIX)) return mention(call, scene);
  const skill = findSkill(skills, name) ?? bundledByAlias(name, options);
  if (!skill) return noSuchSkill(name, 'ran');
  const refusal = barFor(skill, by);
  if (refusal && refusal !== skill.dormancy) return { refusal, exists: true };
  if (skill.filePath === null) return { definition: skill, template: null };

  const { fields, traits, dormancy } = skill;
  const invoked = {
    ...loaded(skill, args, request, options),
    // A glob with no slash matches at any depth, and a folder covers what it holds.
    dormancy: dormancy && {
      globs: awaitedPathsOf(fields)
        .flatMap((glob) => [glob, `${glob}/**`])
        .map((glob) => (/\/(?!\*\*$)/.test(glob) ? glob : `**/${glob}`)),
      ruling: dormancy,
    },
    denials: [denialOfList(traits.deniedTools, TAKEN_AWAY)],
    approvals: approvalsOfSkill(skill, skill.path, options),
  };
  if (textOf(fields, 'context') !== 'fork') {
    // The variable that sets the model of sub-agents has no say over the session.
    const session = { agent: skill, request, options: { ...options, env: {} } };
    return { ...invoked, model: skill.model && chooseModel(session).model };
  }
  const agent = scene.agents.find(({ name }) => name === skill.fork?.agent);
  const fork = {
    ...request,
    agent: agent?.name,
    model: FAMILIES.find((family) => skill.model?.toLowerCase().includes(family)),
    effort: traits.effort ?? undefined,
    background: switchAt(fields, 'background') ?? true,
  };
  return { ...invoked, fork, remarks: skill.fork && !agent ? [FORKED, FALLS_BACK] : [FORKED] };
}
