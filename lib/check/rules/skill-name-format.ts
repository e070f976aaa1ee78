import { replace } from '../../formats/edits';
import { scalar } from '../../formats/frontmatter/write';
import { code, listInWords } from '../../util/wording';
import { folderOf } from '../../workspace/paths';
import type { Fix } from '../finding';
import type { FileContext } from '../inspect/context';
import { correctedName, faultsInName, type SkillName, skillNameOf } from '../inspect/skill-name';
import type { Rule } from '../rule';

interface Facts {
  name: string;
}

function renaming({ source }: FileContext, { entry, folder }: SkillName, name: string): Fix {
  const edits = [replace(entry.valueRange, scalar(name))];
  if (name === folder) return { title: `Name it ${name}`, edits };
  const from = folderOf(source.path);
  const moves = [{ from, to: `${folderOf(from)}/${name}` }];
  return { title: `Name it ${name}, and rename its folder to match`, edits, moves };
}

export const skillNameFormat: Rule<Facts> = {
  id: 'skill-name-format',
  title: 'A skill name that breaks the Agent Skills rules',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'A name has at most 64 characters: lower-case letters of any script, digits, and single ' +
    'hyphens between them. Lenient hosts load other names, and strict clients drop the skill.',
  example: (sample) => sample.lines('skill', 'name: Release_Notes'),

  *checkMeaning(file) {
    const written = skillNameOf(file);
    const faults = written ? faultsInName(written.name) : [];
    if (!written || faults.length === 0 || file.intended[0].declaration.refusal?.key === 'name')
      return;
    const name = correctedName(written.folder) ?? correctedName(written.name);
    yield {
      range: written.entry.valueRange,
      facts: { name: written.name },
      onlyElsewhere: true,
      fix: name === null ? null : renaming(file, written, name),
      renames: name ?? undefined,
    };
  },

  word: ({ name }, host) => ({
    message: `The name ${code(name)} ${listInWords(faultsInName(name))}. ${host.name} accepts that, but clients that hold to the Agent Skills format drop the skill.`,
    remedy: "Use lower-case letters, digits and hyphens, the same as the folder's name.",
  }),
};
