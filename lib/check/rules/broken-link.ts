import { normalize } from 'pathe';
import { matchesInBody } from '../../model/body';
import { SKILL_FILE } from '../../model/location';
import { existsFor } from '../../resolve/situation';
import { code } from '../../util/wording';
import { baseName, folderOf, leavesRoot, pathWithin } from '../../workspace/paths';
import { CODE, textOfSkill } from '../inspect/body';
import type { Rule } from '../rule';

interface Facts {
  target: string;
}

const LINK = new RegExp(
  String.raw`${CODE.source}|(?<!!)\[[^[\]\n]*\]\(<?([^\s()<>#?]+)[^()\n]*\)`,
  'gm',
);
/** A relative path to a file, with nothing in it that stands for something else. */
const PLAIN_FILE = /^(?![/~]|www\.)[^:$*{}[\]|…]+\.[a-z]\w{0,5}$/i;
const PLACEHOLDER = /(^|\/)(path\/to\/|\.{3})/;

export const brokenLink: Rule<Facts> = {
  id: 'broken-link',
  title: 'A link to a file that the skill does not have',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    "A skill's links start at its own folder. The skill loads whatever they lead to, and the " +
    'model finds out only when it tries to read the file, and then goes on without it.',
  example(sample) {
    const { bad } = sample.bodies('Follow [the template](template.md).', '');
    return {
      bad,
      good: { ...bad, [`${folderOf(sample.path('skill'))}/template.md`]: '# Notes\n' },
    };
  },
  *checkStanding(definition, resolution) {
    const { body, path } = definition;
    const text = textOfSkill(definition, resolution);
    if (text === null || baseName(path) !== SKILL_FILE || !body.includes('](')) return;
    const folder = folderOf(path);
    const missing = [...matchesInBody(text, body, LINK)].filter(({ match: [, , written = ''] }) => {
      const target = normalize(written.replaceAll('%20', ' '));
      // What lies outside its folder may not have come into the workspace.
      if (!PLAIN_FILE.test(written) || PLACEHOLDER.test(written) || leavesRoot(target))
        return false;
      return ![pathWithin(folder, target), target].some((place) =>
        existsFor(resolution.situation, place),
      );
    });
    const firsts = new Map(missing.toReversed().map(({ match, range }) => [match[2] ?? '', range]));
    for (const [target, range] of firsts) yield { range, facts: { target } };
  },

  word: ({ target }) => ({
    message: `The skill's folder has no ${code(target)}, so the model cannot read it.`,
    remedy: "Put the file in the skill's folder, or write the path from there.",
  }),
};
