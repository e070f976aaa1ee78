import { isFolder, pathIn } from '../../model/location';
import type { Power } from '../../model/power';
import { accessOf } from '../../resolve/assessment';
import { describePower, type Powers, powersGained } from '../../resolve/powers';
import { sourceFileOf } from '../../resolve/read-file';
import { codeList, listInWords } from '../../util/wording';
import { nameRangeOf } from '../inspect/name-range';
import type { Rule } from '../rule';

interface Facts {
  weakerPaths: string[];
  gained: Power[];
  powers: Powers;
}

export const mergeAddsPower: Rule<Facts> = {
  id: 'merge-adds-power',
  title: 'A weaker namesake gives it more power',
  severity: 'error',
  evidence: 'ran',
  explanation:
    'Where namesakes merge, the strongest file does not have the last word. What a weaker one ' +
    'allows lives on, unless the strongest denies that very key.',
  example(sample) {
    const [strong, weak] = sample.folders('agent');
    const rules = sample.key('agent', 'permission-map');
    if (!strong || !weak || !rules) return null;
    const good = { [pathIn(strong, 'log-reader')]: sample.text('agent') };
    const open = sample.text('agent', `${rules}:\n  "*": deny\n  bash: allow`);
    return { bad: { ...good, [pathIn(weak, 'log-reader')]: open }, good };
  },

  *checkStanding(definition, { situation, locations }) {
    const { merged, status, path, readAt, filePath, locationId } = definition;
    if (!merged || status !== 'active' || filePath === null) return;
    const location = locations.filter(isFolder).find(({ id }) => id === locationId);
    const content = situation.files.get(filePath);
    if (!location || content?.type !== 'text') return;
    const source = sourceFileOf({ path: readAt, filePath }, content, {
      location,
      root: location.root,
    });
    const alone = accessOf(situation, situation.host.read(source, situation.options)).powers;
    const { powers } = accessOf(situation, definition);
    const gained = powersGained(alone, powers).filter((one) => one === 'write' || one === 'shell');
    if (gained.length === 0) return;
    const weakerPaths = [...new Set(merged.map((field) => field.path))].filter(
      (one) => one !== path,
    );
    yield { range: nameRangeOf(definition), facts: { weakerPaths, gained, powers } };
  },

  word: ({ weakerPaths, gained, powers }) => ({
    message: `This file is merged with ${codeList(weakerPaths)}, and so can also ${listInWords(gained.map((power) => describePower(power, powers)))}.`,
    remedy: 'Give one of them another name, or deny those tools by name here.',
  }),
};
