import type { Declaration } from '../../model/declaration';
import type { Preload } from '../../model/field-spec';
import { comparePaths } from '../../workspace/paths';
import type { Traits } from './options';

export function findSkill<Skill extends Declaration>(
  skills: readonly Skill[],
  name: string,
): Skill | undefined {
  return (
    skills.find((skill) => skill.name === name) ?? skills.find((skill) => skill.identity === name)
  );
}

/** Unlike a call, a preload also reaches a plugin's skill without its prefix: the first plugin's. */
export function preloads<Skill extends Declaration>(
  agent: Declaration,
  skills: readonly Skill[],
): Preload<Skill>[] {
  return (agent.traits as Traits).skills.map((name) => {
    const prefixed = skills.filter(({ identity }) => identity.endsWith(`:${name}`));
    const skill =
      findSkill(skills, name) ??
      prefixed.sort((left, right) => comparePaths(left.identity, right.identity))[0];
    return { name, skill, bar: skill?.hiddenFromModel };
  });
}
