import { replace } from '../../formats/edits';
import { scalar } from '../../formats/frontmatter/write';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { faultsInName, skillNameOf } from '../inspect/skill-name';
import type { Rule } from '../rule';

interface Facts {
  name: string;
  folder: string;
  loadedAs: string;
}

export const nameDiffersFromFolder: Rule<Facts> = {
  id: 'name-differs-from-folder',
  title: "A skill's name is not its folder's",
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'The Agent Skills format wants the two to be equal. Some hosts go by the `name`, some by ' +
    'the folder, and strict clients drop the skill, so it answers to different commands in ' +
    'different tools.',
  example: (sample) => sample.lines('skill', 'name: changelog-writer'),

  *checkMeaning(file) {
    const written = skillNameOf(file);
    if (!written || written.name === written.folder || faultsInName(written.name).length > 0)
      return;
    const { entry, name, folder } = written;
    const loadedAs = file.intended[0].declaration.name;
    const changesCommand = !loadedAs.endsWith(folder);
    const title = `Set name to ${folder}${changesCommand ? `; the command becomes /${folder}` : ''}`;
    yield {
      range: entry.valueRange,
      facts: { name, folder, loadedAs },
      onlyElsewhere: true,
      fix:
        faultsInName(folder).length > 0
          ? null
          : fixOf(title, replace(entry.valueRange, scalar(folder))),
      renames: folder,
    };
  },

  word: ({ name, folder, loadedAs }, host) => ({
    message: `The name ${code(name)} differs from the folder ${code(folder)}. ${host.name} calls the skill ${code(loadedAs)}, and stricter clients drop it.`,
    remedy: 'Make the two the same.',
  }),
};
