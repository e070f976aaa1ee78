import type { Definition } from '../../model/definition';
import { pathIn } from '../../model/location';
import { describeReason } from '../../model/reason';
import { definitionAt } from '../../resolve/resolve';
import { nameRangeOf } from '../inspect/name-range';
import { disagreementOn } from '../inspect/other-reading';
import type { Rule } from '../rule';
import { code } from '../wording';

function contentOf({ body, fields }: Definition): string {
  return JSON.stringify([body, fields.map(({ key, value }) => [key, value])]);
}

export const shadowed: Rule = {
  id: 'shadowed',
  title: 'A stronger definition has the same name',
  severity: 'warning',
  evidence: 'documented',
  explanation:
    'One definition per name is in effect, and it replaces the others whole: no field, ' +
    'restriction or prompt is merged. Edits to the weaker file do nothing while the stronger ' +
    'one is there.',
  example(sample) {
    const [strong, weak] = sample.folders('skill').filter(({ layout }) => layout === 'folders');
    if (!strong || !weak) return null;
    const good = { [pathIn(strong, 'release-notes')]: sample.text('skill') };
    const older = sample.text('skill', 'description: Lists what changed since the last tag.');
    return { bad: { ...good, [pathIn(weak, 'release-notes')]: older }, good };
  },

  *checkStanding(definition, resolution) {
    const { name, reason, evidence, shadowedBy, kind } = definition;
    if (reason.cause !== 'outranked') return;
    const winner = definitionAt(resolution, shadowedBy ?? '', kind);
    const isCopy = winner !== undefined && contentOf(winner) === contentOf(definition);
    const disagreement = disagreementOn(definition, resolution);
    const usual = isCopy ? 'note' : 'warning';
    const aside = disagreement ? ` ${disagreement.text}` : '';
    yield {
      range: nameRangeOf(definition),
      severity: disagreement?.sourceGrantsMore ? 'error' : usual,
      message: `This ${code(name)} is not used${isCopy ? ', though the winner says the same' : ''}. ${describeReason(reason)}${aside}`,
      remedy: 'Rename one of them to use both.',
      evidence,
    };
  },
};
