import { insert } from '../../formats/edits';
import { scalar } from '../../formats/frontmatter/write';
import { lineBreakOf } from '../../formats/lines';
import { specFor } from '../../model/field-spec';
import { nameFromPath } from '../../model/location';
import { fixOf } from '../finding';
import { entryWithKey, isCommand } from '../inspect/context';
import { faultsInName } from '../inspect/skill-name';
import type { Rule } from '../rule';

export const missingSkillName: Rule<null> = {
  id: 'missing-skill-name',
  title: 'A skill with no `name`',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    "The Agent Skills format requires a `name`. A lenient host uses the folder's, and others " +
    'skip the skill.',
  example: (sample) => sample.broken('skill', /name: .*\n/, ''),

  *checkMeaning(file) {
    const { host, kind, text, source } = file;
    const [first] = file.outline.entries;
    if (kind !== 'skill' || isCommand(file) || !first || entryWithKey(file, 'name')) return;
    if (specFor(host.fields.skill, 'name')?.required) return;
    const name = nameFromPath(source.path);
    const line = `name: ${scalar(name)}${lineBreakOf(text)}`;
    yield {
      facts: null,
      onlyElsewhere: true,
      fix:
        faultsInName(name).length > 0
          ? null
          : fixOf(`Name it ${name}`, insert(first.keyRange.start, line)),
    };
  },

  word: (_facts, host) => ({
    message: `There is no \`name\`. ${host.name} uses the folder's, but the Agent Skills format requires one and stricter clients drop the skill.`,
    remedy: "Add a `name` line with the folder's name.",
  }),
};
