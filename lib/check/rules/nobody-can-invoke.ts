import { extentOf } from '../../formats/frontmatter/entries';
import { entryWithKey } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  rules: string[];
}

export const nobodyCanInvoke: Rule<Facts> = {
  id: 'nobody-can-invoke',
  title: 'A skill that nobody can start',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'The two invocation switches are independent. One hides a skill from the model and the ' +
    'other from you, so with both it loads and is never used.',
  example(sample) {
    const [manual, invocable] = [
      sample.key('skill', 'manual-only'),
      sample.key('skill', 'user-invocable'),
    ];
    return manual
      ? sample.lines('skill', `${manual}: true\n${invocable}: false`, `${manual}: true`)
      : null;
  },

  *checkMeaning(file) {
    const { hiddenFromUser, hiddenFromModel, dormancy } = file.intended[0].declaration;
    if (file.kind !== 'skill' || !hiddenFromUser?.key || !hiddenFromModel?.key || dormancy) return;
    const entries = [hiddenFromUser.key, hiddenFromModel.key].flatMap(
      (key) => entryWithKey(file, key) ?? [],
    );
    const last = entries.sort((left, right) => left.keyRange.start - right.keyRange.start).at(-1);
    const causes = new Set([hiddenFromModel.text, hiddenFromUser.text]);
    yield {
      range: last && extentOf(last),
      facts: { rules: [...causes] },
      evidence: hiddenFromUser.evidence,
    };
  },

  word: ({ rules }) => ({
    message: `The skill is listed for nobody. ${rules.join(' ')}`,
    remedy:
      rules.length > 1
        ? 'Remove one of the two switches.'
        : 'Remove the switch if the model should use it.',
  }),
};
