import { ruling } from '../../model/evidence';
import type { FittedList, ListLine } from '../../model/outputs';
import { formatNumber } from '../../util/wording';
import type { Options } from './options';
import { numberFromEnv } from './policy';

/** The real budget is 1% of the model's context window; this is the documented fallback. */
const FALLBACK_BUDGET = 8000;

/** Every name stays. Descriptions go from the end, as nothing here tells which are least used. */
export function fitSkillList(lines: readonly ListLine[], options: Options): FittedList | null {
  const budget = numberFromEnv(options, 'SLASH_COMMAND_TOOL_CHAR_BUDGET', FALLBACK_BUDGET);
  let room = budget - lines.reduce((sum, { name }) => sum + name.length, 0);
  const fitted = lines.map((line) => {
    room -= line.text.length;
    return room < 0 ? { ...line, text: '' } : line;
  });
  if (room >= 0) return null;
  const text = `The list is over its budget of ${formatNumber(budget)} characters, so the least used skills keep only their names. Here the last ones stand in for those.`;
  return { lines: fitted, why: ruling('assumed', text) };
}
