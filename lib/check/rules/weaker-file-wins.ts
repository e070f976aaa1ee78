import { pathIn } from '../../model/location';
import { namesakesOf } from '../../resolve/resolve';
import { code } from '../../util/wording';
import { nameRangeOf } from '../inspect/name-range';
import type { Rule } from '../rule';

interface Facts {
  name: string;
  strongerPath: string;
}

export const weakerFileWins: Rule<Facts> = {
  id: 'weaker-file-wins',
  title: 'A broken file lets a weaker one run',
  severity: 'warning',
  evidence: 'ran',
  explanation:
    'A file that is skipped hides nothing. Calls for its name go on working, and quietly ' +
    'reach an older or wider definition from a weaker scope.',
  example(sample) {
    const [strong, weak] = sample.folders('agent');
    if (!strong || !weak) return null;
    const good = { [pathIn(weak, 'log-reader')]: sample.text('agent') };
    const broken = sample.text('agent').replace(/description: .*\n/, '');
    return { bad: { ...good, [pathIn(strong, 'log-reader')]: broken }, good };
  },

  *checkStanding(definition, resolution) {
    if (definition.status !== 'active') return;
    const namesakes = namesakesOf(definition, resolution);
    const stronger = namesakes.slice(0, namesakes.indexOf(definition));
    const broken = stronger.find(
      ({ refusal, locationId }) => refusal && locationId !== definition.locationId,
    );
    if (!broken) return;
    yield {
      range: nameRangeOf(definition),
      facts: { name: definition.name, strongerPath: broken.path },
    };
  },

  word: ({ name, strongerPath }) => ({
    message: `This file answers to ${code(name)} only because the stronger \`${strongerPath}\` is skipped.`,
    remedy: 'Correct that file, or delete it.',
  }),
};
