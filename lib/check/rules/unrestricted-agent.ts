import { readOnlyEntry } from '../../model/read-only';
import type { Powers } from '../../resolve/powers';
import { describePowers, holds } from '../../resolve/powers';
import { hasToolLimit } from '../inspect/context';
import type { Rule } from '../rule';

interface Facts {
  key: string;
  powers: Powers;
}

export const unrestrictedAgent: Rule<Facts> = {
  id: 'unrestricted-agent',
  title: 'A sub-agent with no limit on its tools',
  severity: 'note',
  evidence: 'documented',
  explanation:
    "With no allowlist a sub-agent gets the host's default set, which can write. That is " +
    'right for one that edits code. It also lets it rewrite definitions and instruction ' +
    'files, which later runs obey.',
  example: (sample) => sample.broken('agent', `${sample.readOnly}\n`, ''),

  *checkMeaning(file) {
    const [{ access }] = file.intended;
    if (!file.outline.block || !access || !holds(access.powers, 'write')) return;
    const [key] = readOnlyEntry(file.host) ?? [];
    if (!key || hasToolLimit(file) || access.powers.writeLimit) return;
    yield {
      facts: { key, powers: access.powers },
      unlessInherited: key,
      yieldsTo: 'error',
    };
  },

  word: ({ key, powers }) => ({
    message: `With no \`${key}\`, this sub-agent ${describePowers(powers)}. That includes changing its own definition.`,
    remedy: `If it needs less, add \`${key}\`.`,
  }),
};
