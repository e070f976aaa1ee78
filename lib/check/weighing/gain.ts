import { possibleToolsOf } from '../../model/policy';
import type { Power } from '../../model/power';
import type { Access } from '../../resolve/assessment';
import { describePower, type Powers, powersGained } from '../../resolve/powers';
import { codeList, listInWords } from '../../util/wording';

/** What one sub-agent has beyond another: more powers, or else only more tools. */
export type Gain = { gained: Power[]; powers: Powers } | { tools: string[] };

export function toolsBeyond(wider: Access, narrower: Access): string[] {
  const had = new Set(possibleToolsOf(narrower.grant));
  return possibleToolsOf(wider.grant).filter((tool) => !had.has(tool));
}

export function gainOver(wider: Access, narrower: Access): Gain | null {
  const gained = powersGained(narrower.powers, wider.powers);
  if (gained.length > 0) return { gained, powers: wider.powers };
  const tools = toolsBeyond(wider, narrower);
  return tools.length > 0 ? { tools } : null;
}

/** "can also write and run commands" */
export function describeGain(gain: Gain): string {
  if ('tools' in gain) return `also gets ${codeList(gain.tools)}`;
  return `can also ${listInWords(gain.gained.map((power) => describePower(power, gain.powers)))}`;
}
