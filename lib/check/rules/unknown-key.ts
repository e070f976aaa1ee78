import { informationalSkillFields } from '../../model/common';
import { KIND_LABELS, type Kind } from '../../model/declaration';
import { code } from '../../util/wording';
import { fixOf } from '../finding';
import { refusalOver } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  kind: Kind;
  isRefused: boolean;
}

/** The Agent Skills format defines these, and expects no host to act on them. */
const INFORMATIONAL = new Set(informationalSkillFields('documented').map(({ key }) => key));

export const unknownKey: Rule<Facts> = {
  id: 'unknown-key',
  title: 'A key that the host does not know',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'The key is not one that this host reads, and is not a near miss of one. On most hosts it ' +
    'does nothing, which is worth a note. A strict one skips the whole file over it.',
  example: (sample) => sample.lines('agent', 'owner: platform-team'),

  *checkMeaning(file) {
    const { kind, text, format, unknown } = file;
    for (const entry of unknown) {
      const { key, keyRange } = entry;
      if (kind === 'skill' && INFORMATIONAL.has(key)) continue;
      const refusal = refusalOver(file, key);
      const facts = { key, kind, isRefused: refusal !== undefined };
      if (!refusal) {
        yield { range: keyRange, severity: 'note', facts, yieldsTo: 'line' };
        continue;
      }
      yield {
        range: keyRange,
        facts,
        evidence: refusal.evidence,
        fix: fixOf(`Delete ${key}`, format.remove(text, entry)),
        caution: `With this fix the file can load, without what ${code(key)} was meant to do.`,
      };
    }
  },

  word({ key, kind, isRefused }, host) {
    const what = `${code(key)} on a ${KIND_LABELS[kind]}`;
    return isRefused
      ? {
          message: `${host.name} does not know ${what}, and skips the file over it.`,
          remedy: 'Remove it.',
        }
      : {
          message: `${host.name} does not read ${what}.`,
          remedy: 'Remove it, unless another tool needs it.',
        };
  },
};
