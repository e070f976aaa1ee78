// Says what a fault costs, by comparing what the host makes of the file with and without it.
import type { Reading } from '../../model/declaration';
import type { Outcome, Reach } from '../../resolve/assessment';
import { describePower, powersGained } from '../../resolve/powers';
import { listInWords } from '../../util/wording';
import type { Severity } from '../finding';
import { code, codeList } from '../wording';

export interface Consequence {
  severity: Severity;
  /** Follows the host's name: "skips the file". */
  text: string;
}

function error(text: string): Consequence {
  return { severity: 'error', text };
}

function warning(text: string): Consequence {
  return { severity: 'warning', text };
}

function toolsBeyond(wider: Reach, narrower: Reach): string[] {
  const had = new Set(narrower.grant.tools);
  return wider.grant.tools.filter((tool) => !had.has(tool));
}

/** What `wider` has beyond `narrower`, as "can write and run commands"; null when nothing. */
export function describeGain(wider: Reach, narrower: Reach): string | null {
  const powers = powersGained(narrower.powers, wider.powers);
  const tools = toolsBeyond(wider, narrower);
  if (powers.length === 0) return tools.length > 0 ? `also gets ${codeList(tools)}` : null;
  return `can also ${listInWords(powers.map((power) => describePower(power, wider.powers)))}`;
}

function gainOf(actual: Outcome, meant: Outcome): string | null {
  if (actual.reach && meant.reach) {
    const gain = actual.reach.blocked ? null : describeGain(actual.reach, meant.reach);
    return gain && `the sub-agent ${gain}`;
  }
  if (meant.reading.hiddenFromModel && !actual.reading.hiddenFromModel) {
    return 'the model can start the skill on its own';
  }
  if (meant.deniesTools && !actual.deniesTools) return 'the skill keeps the tools that it denies';
  return meant.reading.tools && !actual.reading.tools ? 'the skill can use every tool' : null;
}

/** A repair may join lines or shorten a run of hyphens, and the text is still the same. */
function spaced(text: string | null): string | null {
  return text === null ? null : text.replace(/\s+/g, ' ').replace(/-{3,}/g, '--').trim();
}

function misreadOf(actual: Reading, meant: Reading): string | null {
  for (const key of ['name', 'description', 'model'] as const) {
    const value = spaced(actual[key]);
    if (value === spaced(meant[key])) continue;
    if (!value) return `finds no ${key}`;
    const isCut = key === 'description' && spaced(meant[key])?.startsWith(value);
    return isCut
      ? `ends the description after ${code(value.slice(-30))}`
      : `takes the ${key} to be ${code(value)}`;
  }
  const rest = (reading: Reading): string => {
    const { tools, hiddenFromUser, hiddenFromModel, listedAs, settings } = reading;
    const ownSettings = { ...(settings as object), prompt: null };
    return JSON.stringify([
      tools,
      hiddenFromUser,
      hiddenFromModel,
      spaced(listedAs ?? ''),
      ownSettings,
    ]);
  };
  return rest(actual) === rest(meant) ? null : 'does not apply it';
}

/** Null when the fault changes nothing. */
export function consequenceOf(actual: Outcome, meant: Outcome): Consequence | null {
  const losesHeader = actual.reading.headerState !== 'read' && meant.reading.headerState === 'read';
  if (!actual.loads) {
    if (actual.reading.refusal?.spreads && meant.loads)
      return error('crashes on it, and loses others too');
    return meant.loads || losesHeader ? error('skips the file') : null;
  }
  const gain = meant.loads ? gainOf(actual, meant) : null;
  if (losesHeader) {
    const isLocked = actual.reach?.grant.writeLimit?.allowed.length === 0;
    const effect = isLocked ? 'and forces the sub-agent to be read-only' : gain && `so ${gain}`;
    const text = effect ? `reads none of the fields, ${effect}` : 'reads none of the fields';
    return gain ? error(text) : warning(text);
  }
  if (gain) return error(`misses the restriction, so ${gain}`);
  if (actual.reach && meant.reach) {
    if (actual.reach.blocked && !meant.reach.blocked)
      return error('fails every call to the sub-agent');
    const lost = toolsBeyond(meant.reach, actual.reach);
    if (lost.length > 0) return warning(`does not grant ${codeList(lost)}`);
  }
  const misread = misreadOf(actual.reading, meant.reading);
  return misread === null ? null : warning(misread);
}
