// Finds what a fault costs, by comparing what the host makes of the file with and without it.

import type { Declaration } from '../../model/declaration';
import { comparable, type Refusal } from '../../model/declaration';
import type { Assessment } from '../../resolve/assessment';
import { type Gain, gainOver, toolsBeyond } from './gain';

/** What a definition may do that its author ruled out. */
export type Excess = Gain | 'model-starts-skill' | 'keeps-denied-tools' | 'every-tool';

export type Consequence =
  | { effect: 'skips' | 'crashes' | 'stops-host' | 'fails-calls' | 'not-applied' }
  | { effect: 'loses-header'; excess: Excess | null; isLocked: boolean }
  | { effect: 'misses-restriction'; excess: Excess }
  | { effect: 'loses-tools'; tools: string[] }
  | { effect: 'misreads'; key: string; value: string | null; isCut: boolean };

export function isSerious(consequence: Consequence | null | undefined): boolean {
  if (!consequence) return false;
  if ('excess' in consequence) return consequence.excess !== null;
  return ['skips', 'crashes', 'stops-host', 'fails-calls'].includes(consequence.effect);
}

function excessOf(actual: Assessment, intended: Assessment): Excess | null {
  if (actual.access && intended.access) {
    return actual.access.blocked ? null : gainOver(actual.access, intended.access);
  }
  if (intended.declaration.hiddenFromModel && !actual.declaration.hiddenFromModel) {
    return 'model-starts-skill';
  }
  if (intended.deniesTools && !actual.deniesTools) return 'keeps-denied-tools';
  return intended.declaration.tools && !actual.declaration.tools ? 'every-tool' : null;
}

/** A repair may join lines or shorten a run of hyphens, and the text is still the same. */
function spaced(text: string | null): string | null {
  return text === null ? null : text.replace(/\s+/g, ' ').replace(/-{3,}/g, '--').trim();
}

function restOf(declaration: Declaration): string {
  const { tools, hiddenFromUser, hiddenFromModel, listedAs, traits } = declaration;
  return comparable([tools, hiddenFromUser, hiddenFromModel, spaced(listedAs ?? ''), traits]);
}

function misreadOf(actual: Declaration, intended: Declaration): Consequence | null {
  for (const key of ['name', 'description', 'model'] as const) {
    const [value, whole] = [spaced(actual[key]), spaced(intended[key])];
    if (value === whole) continue;
    const isCut = key === 'description' && Boolean(value && whole?.startsWith(value));
    return { effect: 'misreads', key, value, isCut };
  }
  return restOf(actual) === restOf(intended) ? null : { effect: 'not-applied' };
}

/** A field that is refused for this fault, whatever else keeps the file from loading. */
function ownRefusalOf(actual: Declaration, intended: Declaration): Refusal | undefined {
  const others = new Set(intended.refusedFields?.map(({ text }) => text));
  return actual.refusedFields?.find(({ text }) => !others.has(text));
}

/** Null when the fault changes nothing. */
export function consequenceOf(actual: Assessment, intended: Assessment): Consequence | null {
  const losesHeader =
    actual.declaration.headerState !== 'read' && intended.declaration.headerState === 'read';
  if (!actual.loads) {
    if (actual.declaration.refusal?.spreads && intended.loads) return { effect: 'crashes' };
    const own = ownRefusalOf(actual.declaration, intended.declaration);
    if (own?.stopsHost) return { effect: 'stops-host' };
    return intended.loads || losesHeader || own ? { effect: 'skips' } : null;
  }
  const excess = intended.loads ? excessOf(actual, intended) : null;
  if (losesHeader) {
    const isLocked = actual.access?.grant.writeLimit?.allowed.length === 0;
    return { effect: 'loses-header', excess, isLocked };
  }
  if (excess) return { effect: 'misses-restriction', excess };
  if (actual.access && intended.access) {
    if (actual.access.blocked && !intended.access.blocked) return { effect: 'fails-calls' };
    const tools = toolsBeyond(intended.access, actual.access);
    if (tools.length > 0) return { effect: 'loses-tools', tools };
  }
  return misreadOf(actual.declaration, intended.declaration);
}
