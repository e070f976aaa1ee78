import { pathIn } from '../../model/location';
import { accessOf } from '../../resolve/assessment';
import { describePower, powersGained } from '../../resolve/powers';
import { namesakesOf } from '../../resolve/resolve';
import { listInWords } from '../../util/wording';
import { nameRangeOf } from '../inspect/name-range';
import type { Rule } from '../rule';
import { code } from '../wording';

export const widerOverride: Rule = {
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
      const found = `This file replaces ${isBuiltIn ? `the built-in ${code(name)}` : `\`${loser.path}\``}`;
      const gains = listInWords(serious.map((power) => describePower(power, powers)));
      const wider = tools === null ? 'error' : 'warning';
      yield {
        range: nameRangeOf(definition),
        severity: gains ? wider : 'note',
        message: gains ? `${found}, and unlike it can ${gains}.` : `${found}.`,
        remedy: gains
          ? 'Give it another name, or the same limits.'
          : 'Give it another name to keep both.',
        // An error in the file itself is the likely cause of the extra power.
        yieldsTo: 'error',
      };
      return;
    }
  },
};
