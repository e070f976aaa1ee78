import { informationalSkillFields } from '../../model/common';
import { KIND_LABELS, type Kind } from '../../model/declaration';
import { code } from '../../util/wording';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  kind: Kind;
}

/** The Agent Skills format defines these, and expects no host to act on them. */
const INFORMATIONAL = new Set(informationalSkillFields('documented').map(({ key }) => key));

export const unknownKey: Rule<Facts> = {
  id: 'unknown-key',
  title: 'A key that the host ignores',
  severity: 'note',
  evidence: 'documented',
  explanation:
    'The key is not one that this host reads, and is not a near miss of one. It does no harm, ' +
    'and it does nothing.',
  example: (sample) => sample.lines('agent', 'owner: platform-team'),

  *checkMeaning({ kind, unknown }) {
    for (const { key, keyRange } of unknown) {
      if (kind === 'skill' && INFORMATIONAL.has(key)) continue;
      yield {
        range: keyRange,
        facts: { key, kind },
        yieldsTo: 'line',
      };
    }
  },

  word: ({ key, kind }, host) => ({
    message: `${host.name} does not read ${code(key)} on a ${KIND_LABELS[kind]}.`,
    remedy: 'Remove it, unless another tool needs it.',
  }),
};
