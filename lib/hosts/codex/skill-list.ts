import { ruling } from '../../model/evidence';
import { SKILL_FILE } from '../../model/location';
import type { FittedList, ListLine } from '../../model/outputs';
import { formatNumber } from '../../util/wording';

/** 2% of the default model's context. */
export const LIST_TOKENS = 5440;
const BYTES_PER_TOKEN = 4;

const OVER_BUDGET = ruling(
  'ran',
  `Codex's list of skills may have ${formatNumber(LIST_TOKENS)} tokens. Past that, it cuts descriptions and then leaves skills out, which only you can still start.`,
);

/** A skill's folder is taken to have its name. */
function costOf(name: string, text: string): number {
  const line = `- ${name}: ${text && `${text} `}(file: r1/${name}/${SKILL_FILE})\n`;
  return Math.ceil(new TextEncoder().encode(line).length / BYTES_PER_TOKEN);
}

/** Names come first. What room they leave is shared among the descriptions. */
export function fitSkillList(lines: readonly ListLine[]): FittedList | null {
  const total = lines.reduce((sum, { name, text }) => sum + costOf(name, text), 0);
  if (total <= LIST_TOKENS) return null;
  let room = LIST_TOKENS;
  const kept = lines.map((line) => {
    const fits = costOf(line.name, '') <= room;
    if (fits) room -= costOf(line.name, '');
    return { ...line, isLeftOut: !fits };
  });
  const share = Math.floor((room * BYTES_PER_TOKEN) / lines.length);
  return {
    lines: kept.map((line) => ({ ...line, text: line.text.slice(0, share) })),
    why: OVER_BUDGET,
  };
}
