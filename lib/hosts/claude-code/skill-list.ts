import { ruling } from '../../model/evidence';
import type { FittedList, ListLine } from '../../model/outputs';
import { formatNumber } from '../../util/wording';
import { numberFromEnv } from './environment';
import { hasSmallContext, sessionModelOf } from './models';
import type { Options } from './options';

const SMALL_BUDGET = 8000;
const LARGE_BUDGET = 30_000;
/** About what the bundled skills' own lines take. They are served first. */
const BUNDLED_LENGTH = 6450;
/** The dash, the space and the line break of each line, and the colon and space before a description. */
const LINE_MARKS = 3;
const TEXT_MARKS = 2;

/** Every name stays. Each description is kept whole if it still fits, in the order of the list. */
export function fitSkillList(lines: readonly ListLine[], options: Options): FittedList | null {
  const usual = hasSmallContext(sessionModelOf({}, options)) ? SMALL_BUDGET : LARGE_BUDGET;
  const budget = numberFromEnv(options, 'SLASH_COMMAND_TOOL_CHAR_BUDGET', usual);
  const own = lines.filter(({ text }) => text !== '');
  let room =
    budget - BUNDLED_LENGTH - own.reduce((sum, { name }) => sum + name.length + LINE_MARKS, 0);
  const fitted = lines.map((line) => {
    if (line.text === '') return line;
    if (line.text.length + TEXT_MARKS > room) return { ...line, text: '' };
    room -= line.text.length + TEXT_MARKS;
    return line;
  });
  if (fitted.every((line, index) => line === lines[index])) return null;
  const text = `Claude Code's list of skills may have ${formatNumber(budget)} characters on this model. Past that, the least used skills keep only their names.`;
  return { lines: fitted, why: ruling('ran', text) };
}
