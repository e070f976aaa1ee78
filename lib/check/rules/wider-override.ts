import { pathIn } from '../../model/location';
import type { Power } from '../../model/power';
import { accessOf } from '../../resolve/assessment';
import { describePower, type Powers, powersGained } from '../../resolve/powers';
import { namesakesOf } from '../../resolve/resolve';
import { code, listInWords } from '../../util/wording';
import { nameRangeOf } from '../inspect/name-range';
import type { Rule } from '../rule';

interface Facts {
  name: string;
  /** Null for a built-in. */
  replacedPath: string | null;
  gained: Power[];
  powers: Powers;
}

export const widerOverride: Rule<Facts> = {
  id: 'wider-override',
  title: 'An override with more power than what it replaces',
  severity: 'error',
  evidence: 'documented',
  explanation:
    'A file that takes the name of a built-in or of a personal definition replaces it whole, ' +
    'limits included. Whoever calls that name expecting the read-only original gets the wider ' +
    'one.',
  example(sample) {
    const [strong, weak] = sample.folders('agent');
    if (!strong || !weak) return null;
    const personal = { [pathIn(weak, 'log-reader')]: sample.text('agent') };
    const open = sample.text('agent').replace(`${sample.readOnly}\n`, '');
    return { bad: { ...personal, [pathIn(strong, 'log-reader')]: open }, good: personal };
  },

  *checkStanding(definition, resolution) {
    const { kind, status, path, name, tools } = definition;
    if (kind !== 'agent' || status !== 'active') return;
    const replaced = namesakesOf(definition, resolution).filter(
      ({ reason, shadowedBy }) => reason.cause === 'outranked' && shadowedBy === path,
    );
    for (const loser of replaced) {
      const { powers } = accessOf(resolution.situation, definition);
      const gained = powersGained(accessOf(resolution.situation, loser).powers, powers);
      const serious = gained.filter((power) => power === 'write' || power === 'shell');
      const isBuiltIn = loser.filePath === null;
      if (serious.length === 0 && !isBuiltIn) continue;
      const wider = tools === null ? 'error' : 'warning';
      yield {
        range: nameRangeOf(definition),
        severity: serious.length > 0 ? wider : 'note',
        facts: { name, replacedPath: isBuiltIn ? null : loser.path, gained: serious, powers },
        // An error in the file itself is the likely cause of the extra power.
        yieldsTo: 'error',
      };
      return;
    }
  },

  word({ name, replacedPath, gained, powers }) {
    const found = `This file replaces ${replacedPath ? `\`${replacedPath}\`` : `the built-in ${code(name)}`}`;
    const gains = listInWords(gained.map((power) => describePower(power, powers)));
    return {
      message: gains ? `${found}, and unlike it can ${gains}.` : `${found}.`,
      remedy: gains
        ? 'Give it another name, or the same limits.'
        : 'Give it another name to keep both.',
    };
  },
};
