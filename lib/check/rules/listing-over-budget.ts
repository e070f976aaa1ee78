import { fieldAt } from '../../formats/field';
import { counted } from '../../util/wording';
import { isInHome } from '../../workspace/paths';
import type { ExampleFiles } from '../examples/sample';
import type { Rule } from '../rule';

interface Facts {
  others: number;
  ruling: string;
}

export const listingOverBudget: Rule<Facts> = {
  id: 'listing-over-budget',
  title: "More descriptions than the model's list of skills holds",
  severity: 'warning',
  evidence: 'ran',
  explanation:
    'The list of skills that the model is given has a budget. Past it, skills are listed by ' +
    'name alone, and the model has next to nothing to choose them by.',
  example(sample) {
    const sentence = 'Drafts the notes for one more kind of release. ';
    const skills = (repeats: number): ExampleFiles =>
      Object.fromEntries(
        Array.from({ length: 30 }, (_, index) => {
          const name = `notes-${index + 10}`;
          const description = `description: ${sentence.repeat(repeats).trim()}`;
          return [sample.path('skill', name), sample.text('skill', `name: ${name}`, description)];
        }),
      );
    return sample.host.fitSkillList ? { bad: skills(20), good: skills(1) } : null;
  },
  *checkWorkspace({ catalog, situation: { host, options } }) {
    if (!host.fitSkillList) return;
    const listed = catalog.skill.filter(({ modelInvocable }) => modelInvocable);
    const lines = listed.map(({ name, listedAs, description }) => ({
      name,
      text: listedAs ?? description,
    }));
    const fitted = host.fitSkillList(lines, options);
    const cut = listed.filter(
      (_, index) =>
        fitted &&
        (fitted.lines[index]?.isLeftOut || fitted.lines[index]?.text !== lines[index]?.text),
    );
    const first = cut.find(({ path }) => !isInHome(path)) ?? cut[0];
    if (!fitted || !first) return;
    yield {
      path: first.path,
      range: fieldAt(first.fields, 'description')?.keyRange,
      facts: { others: cut.length - 1, ruling: fitted.why.text },
    };
  },
  word: ({ others, ruling }) => ({
    message: `${ruling} In a new session that is this skill${others > 0 ? ` and about ${counted(others, 'other')}` : ''}.`,
    remedy: 'Shorten the descriptions, or keep the skills that only you start from the model.',
  }),
};
