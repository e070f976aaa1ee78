import { ruling } from '../../model/evidence';
import type { FittedList, ListLine } from '../../model/outputs';
import { formatNumber } from '../../util/wording';
import { numberFromEnv, type Options } from './options';

export const LIST_BUDGET = 15_000;
/** About what the tags around each entry take, and the built-in skills' own descriptions. */
const ENTRY_MARKS = 94;
const BUILT_IN_TEXTS = 450;

export function fitSkillList(lines: readonly ListLine[], options: Options): FittedList | null {
  const budget = numberFromEnv(options, 'SKILL_CHAR_BUDGET', LIST_BUDGET);
  let room = budget - BUILT_IN_TEXTS;
  const fitted = lines.map((line) => {
    room -= ENTRY_MARKS + line.name.length + line.text.length;
    return room < 0 ? { ...line, text: '' } : line;
  });
  if (room >= 0) return null;
  const text = `Copilot CLI's list of skills may have ${formatNumber(budget)} characters. Past that, skills keep only their names.`;
  return { lines: fitted, why: ruling('ran', text) };
}
