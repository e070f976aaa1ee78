import { isSkillFileName } from '../../model/location';
import { code } from '../../util/wording';
import { entryWithRole } from '../inspect/context';
import { intendedRole } from '../inspect/known-keys';
import type { Rule } from '../rule';

interface Facts {
  skillKey: string | undefined;
}

const SKILL_ROLES = new Set(['manual-only', 'user-invocable', 'argument-hint']);

export const skillAmongAgents: Rule<Facts> = {
  id: 'skill-among-agents',
  title: 'A skill in the folder for sub-agents',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'A file in the agents folder loads as a sub-agent, whatever it was written as. Its ' +
    'switches then mean nothing, and with no tool list it gets every tool.',
  example(sample) {
    const text = sample.text('skill', 'argument-hint: "[version]"');
    const path = sample.path('agent', 'release-notes');
    return { bad: { [path]: text }, good: { [sample.path('skill')]: text } };
  },

  *checkMeaning(file) {
    const { kind, source, unknown } = file;
    if (kind !== 'agent' || !file.intended[0].loads) return;
    const isShapedAsAgent =
      entryWithRole(file, 'tools') ??
      entryWithRole(file, 'base') ??
      entryWithRole(file, 'permission-map') ??
      source.path.endsWith('.agent.md');
    const sign = isShapedAsAgent
      ? undefined
      : unknown.find(({ key }) => SKILL_ROLES.has(intendedRole(key, kind) ?? ''));
    if (!sign && !isSkillFileName(source.path)) return;
    yield {
      range: sign?.keyRange,
      facts: { skillKey: sign?.key },
    };
  },

  word({ skillKey }, host) {
    const found = skillKey
      ? `${code(skillKey)} is a key of skills`
      : 'This file is named like a skill';
    return {
      message: `${found}, but in this folder ${host.name} loads the file as a sub-agent.`,
      remedy: 'If it is a skill, move it to a folder of its own among the skills.',
    };
  },
};
