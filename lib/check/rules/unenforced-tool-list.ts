import { specWithRole } from '../../model/field-spec';
import { toolsByName } from '../../resolve/powers';
import { code, codeList } from '../../util/wording';
import { entryWithRole, type MeaningContext } from '../inspect/context';
import { intendedRole } from '../inspect/known-keys';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  isAdvice: boolean;
  /** The entries that the host approves in advance, and that can do more than read. */
  approved?: string[];
}

/** The entries that a host approves, of those that would otherwise be worth a question. */
function approvedBy({ host, source, text, readers, intended }: MeaningContext): string[] {
  const skill = { ...intended[0].declaration, path: source.path, kind: 'skill' } as const;
  const onlyReads = (entry: string): boolean =>
    host.toolSyntax
      ?.match(entry)
      ?.every((name) => /^(read|other)$/.test(toolsByName(host).get(name)?.effect ?? '')) ?? false;
  return (host.autorunsOf?.(skill, text, readers[0].options) ?? [])
    .filter(({ how, text: entry }) => how === 'pre-approved' && !onlyReads(entry))
    .map(({ text: entry }) => entry);
}

export const unenforcedToolList: Rule<Facts> = {
  id: 'unenforced-tool-list',
  title: "A skill's tool list that approves, and restricts nothing",
  severity: 'note',
  evidence: 'documented',
  explanation:
    'In the Agent Skills format, `allowed-tools` approves tools in advance. It is not an ' +
    'allowlist: the skill can still use every other tool. Where a host acts on it, those tools ' +
    'run without asking, so a whole shell in the list lets the skill run any command.',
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
        facts: {
          key,
          isAdvice: false,
          approved: entryWithRole(file, 'unenforced-tools')?.key === key ? approvedBy(file) : [],
        },
      };
    }
  },

  word({ key, isAdvice, approved = [] }, host) {
    if (isAdvice) {
      return {
        message: `In this folder ${host.name} passes ${code(key)} on as advice, and does not enforce it.`,
        remedy: 'Keep the skill in the project to have it enforced.',
      };
    }
    const own =
      specWithRole(host.fields.skill, 'tools') ?? specWithRole(host.fields.skill, 'denied-tools');
    const remedy = own
      ? `To restrict it, use \`${own.key}\`.`
      : 'To restrict the work, give it to a sub-agent with a tool list.';
    if (approved.length === 0) {
      return {
        message: `On ${host.name}, ${code(key)} does not limit a skill: it can still use every tool.`,
        remedy,
      };
    }
    return {
      message: `On ${host.name}, ${code(key)} lets ${codeList(approved)} run without asking. It limits nothing: the skill can still use every other tool.`,
      remedy: `Approve only the commands that it needs. ${remedy}`,
    };
  },
};
