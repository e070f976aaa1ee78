import { isFolder } from '../../model/location';
import { situationOf } from '../../resolve/situation';
import { entryWithKey } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  ruling: string;
  isSkipped: boolean;
  sourceLoads: boolean;
}

export const refusedName: Rule<Facts> = {
  id: 'refused-name',
  title: 'A name that the host refuses',
  severity: 'error',
  evidence: 'documented',
  explanation:
    "Hosts keep some names for their own types and modes, and some limit a name's length or " +
    'characters. A file with such a name is dropped, and a call for it reaches the built-in.',
  example(sample) {
    const { host, options, files } = situationOf(sample.host.id, {}, new Map());
    const [first] = host.configure(options, files).locations;
    const builtIn = first && !isFolder(first) ? first.definitions[0]?.name : undefined;
    const fallback = host.toolSyntax ? 'team:log-reader' : 'plan';
    return sample.lines('agent', `name: ${builtIn ?? fallback}`);
  },

  *checkMeaning(file) {
    const [own, other] = file.intended.map(({ declaration }) => declaration.refusal);
    const refusal = [own, other].find((entry) => entry?.cause.endsWith('-name'));
    if (!refusal) return;
    yield {
      range: entryWithKey(file, refusal.key)?.valueRange,
      severity: refusal === own ? 'error' : 'warning',
      facts: { ruling: refusal.text, isSkipped: refusal === own, sourceLoads: other === null },
      evidence: refusal.evidence,
    };
  },

  word({ ruling, isSkipped, sourceLoads }, host) {
    const effect = isSkipped
      ? `${host.name} skips the file${sourceLoads ? ' as documented, although its published source loads it' : ''}.`
      : `As documented ${host.name} skips the file, although its published source loads it.`;
    return {
      message: `${ruling} ${effect}`,
      remedy: 'Give it another name.',
    };
  },
};
