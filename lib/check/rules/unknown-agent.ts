import { replace } from '../../formats/edits';
import { fieldAt } from '../../formats/field';
import { scalar } from '../../formats/frontmatter/write';
import { specWithRole } from '../../model/field-spec';
import { isFolder } from '../../model/location';
import { accessOf } from '../../resolve/assessment';
import { describePowers, type Powers } from '../../resolve/powers';
import { closestName } from '../../util/similar';
import { code } from '../../util/wording';
import type { ExampleFiles } from '../examples/sample';
import { fixOf } from '../finding';
import type { Rule } from '../rule';

interface Facts {
  agent: string;
  fallback: string;
  powers: Powers | null;
  intended: string | null;
}

export const unknownAgent: Rule<Facts> = {
  id: 'unknown-agent',
  title: 'A forked skill names a sub-agent that is not there',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'When the sub-agent that a skill forks into does not load, the skill still runs: in the ' +
    "default sub-agent, with every tool. A plugin's own sub-agent needs the plugin's prefix.",
  example(sample) {
    const key = sample.key('skill', 'fork-agent');
    const forking = (name: string): ExampleFiles => ({
      [sample.path('skill')]: sample.text('skill', 'context: fork', `${key}: ${name}`),
      [sample.path('agent')]: sample.text('agent'),
    });
    return key ? { bad: forking('log-raeder'), good: forking('log-reader') } : null;
  },
  *checkStanding({ status, fork, fields }, { catalog, situation, locations }) {
    if (status !== 'active' || !fork) return;
    const { agent, fallback } = fork;
    const names = catalog.agent.map(({ name }) => name);
    if (names.includes(agent)) return;
    const field = fieldAt(
      fields,
      specWithRole(situation.host.fields.skill, 'fork-agent')?.key ?? '',
    );
    const intended = names.find((name) => name.endsWith(`:${agent}`)) ?? closestName(agent, names);
    const taken = catalog.agent.find(({ name }) => name === fallback);
    const [prefix] = agent.split(':', 1);
    // Another plugin may be installed beside these files.
    const isElsewhere =
      prefix !== agent && !locations.some((one) => isFolder(one) && one.plugin === prefix);
    yield {
      range: field?.valueRange,
      severity: isElsewhere ? 'note' : 'error',
      facts: {
        agent,
        fallback,
        intended,
        powers: taken ? accessOf(situation, taken).powers : null,
      },
      fix:
        intended && field
          ? fixOf(`Write ${intended}`, replace(field.valueRange, scalar(intended)))
          : null,
    };
  },
  word: ({ agent, fallback, powers, intended }) => ({
    message: `No sub-agent here is called ${code(agent)}. Without one, the skill runs in \`${fallback}\`${powers ? `, which ${describePowers(powers)}` : ''}.`,
    remedy: intended
      ? `Write ${code(intended)}.`
      : 'Name a sub-agent that loads wherever this skill does.',
  }),
};
