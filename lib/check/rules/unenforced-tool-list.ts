import { specWithRole } from '../../model/field-spec';
import { code } from '../../util/wording';
import { entryWithRole } from '../inspect/context';
import { intendedRole } from '../inspect/known-keys';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  isAdvice: boolean;
}

export const unenforcedToolList: Rule<Facts> = {
  id: 'unenforced-tool-list',
  title: "A skill's tool list that restricts nothing",
  severity: 'note',
  evidence: 'documented',
  explanation:
    'In the Agent Skills format, `allowed-tools` approves tools in advance. It is not an ' +
    'allowlist: the skill can still use every other tool.',
  example: (sample) => sample.lines('skill', `allowed-tools: ${sample.tools('read')}`),

  *checkMeaning(file) {
    const { kind, outline } = file;
    if (kind !== 'skill') return;
    const enforced = entryWithRole(file, 'tools');
    if (enforced && file.source.location.toolListIsAdvice) {
      yield {
        range: enforced.keyRange,
        facts: { key: enforced.key, isAdvice: true },
        evidence: 'source',
      };
    }
    if (enforced) return;
    for (const { key, keyRange } of outline.entries) {
      const role = intendedRole(key, kind);
      if (role !== 'tools' && role !== 'unenforced-tools') continue;
      yield {
        range: keyRange,
        facts: { key, isAdvice: false },
      };
    }
  },

  word({ key, isAdvice }, host) {
    if (isAdvice) {
      return {
        message: `In this folder ${host.name} passes ${code(key)} on as advice, and does not enforce it.`,
        remedy: 'Keep the skill in the project to have it enforced.',
      };
    }
    const own =
      specWithRole(host.fields.skill, 'tools') ?? specWithRole(host.fields.skill, 'denied-tools');
    return {
      message: `On ${host.name}, ${code(key)} does not limit a skill: it can still use every tool.`,
      remedy: own
        ? `To restrict it, use \`${own.key}\`.`
        : 'To restrict the work, give it to a sub-agent with a tool list.',
    };
  },
};
