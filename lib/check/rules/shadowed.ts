import type { Definition } from '../../model/definition';
import { pathIn } from '../../model/location';
import { definitionAt } from '../../resolve/resolve';
import { code } from '../../util/wording';
import { nameRangeOf } from '../inspect/name-range';
import { describeStanding, type StandingFacts, standingFactsOf } from '../inspect/standing';
import type { Rule } from '../rule';

interface Facts extends StandingFacts {
  isCopy: boolean;
}

function contentOf({ body, fields }: Definition): string {
  return JSON.stringify([body, fields.map(({ key, value }) => [key, value])]);
}

export const shadowed: Rule<Facts> = {
  id: 'shadowed',
  title: 'A stronger definition has the same name',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'One definition per name is in effect, and it replaces the others whole: no field, ' +
    'restriction or prompt is merged. Edits to the weaker file do nothing while the stronger ' +
    'one is there. On some hosts the winner is a race, and changes between starts.',
  example(sample) {
    const [strong, weak] = sample.folders('skill').filter(({ layout }) => layout === 'folders');
    if (!strong || !weak) return null;
    const good = { [pathIn(strong, 'release-notes')]: sample.text('skill') };
    const older = sample.text('skill', 'description: Lists what changed since the last tag.');
    return { bad: { ...good, [pathIn(weak, 'release-notes')]: older }, good };
  },

  *checkStanding(definition, resolution) {
    const { reason, evidence, shadowedBy, kind } = definition;
    if (!['outranked', 'race', 'same-id'].includes(reason.cause)) return;
    const winner = definitionAt(resolution, shadowedBy ?? '', kind);
    const isCopy = winner !== undefined && contentOf(winner) === contentOf(definition);
    const standing = standingFactsOf(definition, resolution);
    const usual = isCopy ? 'note' : 'warning';
    yield {
      range: nameRangeOf(definition),
      severity: standing.disagreement?.sourceGain ? 'error' : usual,
      facts: { ...standing, isCopy },
      evidence,
    };
  },

  word: (facts) => ({
    message: `This ${code(facts.name)} is ${facts.reason.cause === 'race' ? 'usually ' : ''}not used${facts.isCopy ? ', though the winner says the same' : ''}. ${describeStanding(facts)}`,
    remedy: 'Rename one of them to use both.',
  }),
};
