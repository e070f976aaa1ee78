// Says what a fault costs, by comparing what the host makes of the file with and without it.
import type { Declaration } from '../../model/declaration';
import type { Access, Assessment } from '../../resolve/assessment';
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

function toolsBeyond(wider: Access, narrower: Access): string[] {
  const had = new Set(narrower.grant.tools);
  return wider.grant.tools.filter((tool) => !had.has(tool));
}

/** What `wider` has beyond `narrower`, as "can write and run commands"; null when nothing. */
export function describeGain(wider: Access, narrower: Access): string | null {
  const powers = powersGained(narrower.powers, wider.powers);
  const tools = toolsBeyond(wider, narrower);
  if (powers.length === 0) return tools.length > 0 ? `also gets ${codeList(tools)}` : null;
  return `can also ${listInWords(powers.map((power) => describePower(power, wider.powers)))}`;
}

function gainOf(actual: Assessment, intended: Assessment): string | null {
  if (actual.access && intended.access) {
    const gain = actual.access.blocked ? null : describeGain(actual.access, intended.access);
    return gain && `the sub-agent ${gain}`;
  }
  if (intended.declaration.hiddenFromModel && !actual.declaration.hiddenFromModel) {
    return 'the model can start the skill on its own';
  }
  if (intended.deniesTools && !actual.deniesTools)
    return 'the skill keeps the tools that it denies';
  return intended.declaration.tools && !actual.declaration.tools
    ? 'the skill can use every tool'
    : null;
}

/** A repair may join lines or shorten a run of hyphens, and the text is still the same. */
function spaced(text: string | null): string | null {
  return text === null ? null : text.replace(/\s+/g, ' ').replace(/-{3,}/g, '--').trim();
}

function misreadOf(actual: Declaration, intended: Declaration): string | null {
  for (const key of ['name', 'description', 'model'] as const) {
    const value = spaced(actual[key]);
    if (value === spaced(intended[key])) continue;
    if (!value) return `finds no ${key}`;
    const isCut = key === 'description' && spaced(intended[key])?.startsWith(value);
    return isCut
      ? `ends the description after ${code(value.slice(-30))}`
      : `takes the ${key} to be ${code(value)}`;
  }
  const rest = (declaration: Declaration): string => {
    const { tools, hiddenFromUser, hiddenFromModel, listedAs, settings } = declaration;
    const ownSettings = { ...(settings as object), prompt: null };
    return JSON.stringify([
      tools,
      hiddenFromUser,
      hiddenFromModel,
      spaced(listedAs ?? ''),
      ownSettings,
    ]);
  };
  return rest(actual) === rest(intended) ? null : 'does not apply it';
}

/** Null when the fault changes nothing. */
export function consequenceOf(actual: Assessment, intended: Assessment): Consequence | null {
  const losesHeader =
    actual.declaration.headerState !== 'read' && intended.declaration.headerState === 'read';
  if (!actual.loads) {
    if (actual.declaration.refusal?.spreads && intended.loads)
      return error('crashes on it, and loses others too');
    return intended.loads || losesHeader ? error('skips the file') : null;
  }
  const gain = intended.loads ? gainOf(actual, intended) : null;
  if (losesHeader) {
    const isLocked = actual.access?.grant.writeLimit?.allowed.length === 0;
    const effect = isLocked ? 'and forces the sub-agent to be read-only' : gain && `so ${gain}`;
    const text = effect ? `reads none of the fields, ${effect}` : 'reads none of the fields';
    return gain ? error(text) : warning(text);
  }
  if (gain) return error(`misses the restriction, so ${gain}`);
  if (actual.access && intended.access) {
    if (actual.access.blocked && !intended.access.blocked)
      return error('fails every call to the sub-agent');
    const lost = toolsBeyond(intended.access, actual.access);
    if (lost.length > 0) return warning(`does not grant ${codeList(lost)}`);
  }
  const misread = misreadOf(actual.declaration, intended.declaration);
  return misread === null ? null : warning(misread);
}
