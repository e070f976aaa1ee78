import { replace } from '../../formats/edits';
import { fieldAt } from '../../formats/field';
import { scalar } from '../../formats/frontmatter/write';
import type { FieldSpec } from '../../model/field-spec';
import type { Host } from '../../model/host';
import { closestName } from '../../util/similar';
import { code } from '../../util/wording';
import type { ExampleFiles } from '../examples/sample';
import { fixOf } from '../finding';
import type { Rule } from '../rule';

interface Facts {
  name: string;
  intended: string | null;
  /** Why the host passes over a skill that is there. */
  bar: string | null;
}

function specOn({ fields }: Host): FieldSpec | undefined {
  return fields.agent.find(({ preloads }) => preloads);
}

export const unknownSkill: Rule<Facts> = {
  id: 'unknown-skill',
  title: 'A sub-agent preloads a skill that it does not get',
  severity: 'warning',
  evidence: 'ran',
  explanation:
    'A name in `skills` that reaches no skill is passed over without a word, and the sub-agent ' +
    'works without those instructions. Where the skill may be installed beside these files, as ' +
    'for a plugin or a collection, it is only a note.',
  example(sample) {
    const key = specOn(sample.host)?.key;
    const preloading = (name: string): ExampleFiles => ({
      [sample.path('agent')]: sample.text('agent', `${key}: [${name}]`),
      [sample.path('skill')]: sample.text('skill'),
    });
    return key ? { bad: preloading('release-note'), good: preloading('release-notes') } : null;
  },

  *checkStanding(agent, { situation, catalog }) {
    const spec =
      agent.kind === 'agent' && agent.status === 'active' ? specOn(situation.host) : undefined;
    const field = spec && fieldAt(agent.fields, spec.key);
    if (!field) return;

    const names = catalog.skill.map(({ name }) => name);
    for (const { name, skill, bar } of spec.preloads?.(agent, catalog.skill) ?? []) {
      // A skill that waits for a path is missing only until then.
      if (skill && (!bar || bar === skill.dormancy)) continue;
      const item = field.items?.find(({ value }) => value === name);
      const intended = skill ? null : closestName(name, names);
      const mayBeElsewhere =
        !skill && !intended && (situation.installation !== undefined || name.includes(':'));
      yield {
        range: item?.range ?? field.valueRange,
        severity: mayBeElsewhere ? 'note' : 'warning',
        facts: { name, intended, bar: bar?.text ?? null },
        fix:
          item && intended
            ? fixOf(`Write ${intended}`, replace(item.range, scalar(intended)))
            : null,
      };
    }
  },

  word({ name, intended, bar }, host) {
    if (bar) {
      return {
        message: `${host.name} does not preload ${code(name)}, so the sub-agent starts without it. ${bar}`,
        remedy: "Let the model use that skill, or put its text in the sub-agent's prompt.",
      };
    }
    return {
      message: `No skill here is called ${code(name)}. Without one, ${host.name} starts the sub-agent all the same.`,
      remedy: intended
        ? `Write ${code(intended)}.`
        : 'Name a skill that loads wherever this sub-agent does.',
    };
  },
};
