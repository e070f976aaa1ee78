import { textOf } from '../../../formats/values';
import { ruling } from '../../../model/evidence';
import { without } from '../../../model/policy';
import type { Invocation, Invoked, Listed, NotInvoked, Scene } from '../../../model/runtime';
import { barFor, noSuchSkill } from '../../../model/runtime/passages';
import { BUNDLED_ALIASES, bundledSkills } from '../built-ins';
import { switchAt } from '../header';
import { chooseModel } from '../models';
import type { Options, Request, Traits } from '../options';
import { matchAll } from '../policy';
import { overrideOf, withOverride } from '../read-skill';
import { lookUp } from '../spawn';
import { skillText } from './skill-text';

const MENTION_PREFIX = '@agent-';
const TAKEN_AWAY = ruling('documented', "It is in the loaded skill's `disallowed-tools`.");
const FORKED = ruling('documented', '`context: fork` makes the body the task of a new sub-agent.');

export function findSkill(
  skills: readonly Listed<Traits>[],
  name: string,
): Listed<Traits> | undefined {
  return (
    skills.find((skill) => skill.name === name) ?? skills.find((skill) => skill.identity === name)
  );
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
  if (!skill) return noSuchSkill(name, 'documented');
  const refusal = barFor(skill, by);
  if (refusal) return { refusal, exists: true };
  if (skill.filePath === null) return { definition: skill, template: null };

  const { fields, traits } = skill;
  const invoked = {
    definition: skill,
    template: skillText(skill, args),
    failsWithCommand: true,
    denials: [without(matchAll(traits.deniedTools, options), TAKEN_AWAY)],
  };
  if (textOf(fields, 'context') !== 'fork') {
    // The variable that sets the model of sub-agents has no say over the session.
    const session = { agent: skill, request, options: { ...options, env: {} } };
    return { ...invoked, model: skill.model && chooseModel(session).model };
  }
  const fork = {
    ...request,
    agent: textOf(fields, 'agent') ?? undefined,
    model: skill.model ?? undefined,
    effort: traits.effort ?? undefined,
    background: switchAt(fields, 'background') ?? true,
  };
  return { ...invoked, fork, remarks: [FORKED] };
}
