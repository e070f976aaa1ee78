import type { Definition } from '../../model/definition';
import type { Load } from '../load-report';
import { describePower, powersGained } from '../powers';

/** How a second load differs from a first. */
export interface Comparison {
  /** Each completes "can …". */
  gained: string[];
  lost: string[];
  facts: { label: string; before: string; after: string }[];
}

function gains(from: Load | null, to: Load | null): string[] {
  const powers = to?.access?.powers;
  if (!powers) return [];
  const gained = powersGained(from?.access?.powers ?? null, powers);
  return gained.map((power) => describePower(power, powers));
}

function startedBy({ hiddenFromUser, hiddenFromModel }: Definition): string {
  const starters = [!hiddenFromUser && 'you', !hiddenFromModel && 'the model'].filter(Boolean);
  return starters.join(' and ') || 'nobody';
}

function factsOf({ definition, access }: Load): Record<string, string> {
  return {
    Name: definition.name,
    Description: definition.description,
    Model: access?.model ?? definition.model ?? '',
    'Started by': startedBy(definition),
  };
}

function toolsOnlyIn(load: Load, other: Load): string {
  const toolsOf = ({ access, definition }: Load): string[] =>
    access?.grant.tools ?? definition.tools ?? [];
  const shared = new Set(toolsOf(other));
  return toolsOf(load)
    .filter((tool) => !shared.has(tool))
    .join(', ');
}

function differingFacts(before: Load, after: Load): Comparison['facts'] {
  const later = factsOf(after);
  const facts = Object.entries(factsOf(before)).map(([label, value]) => ({
    label,
    before: value,
    after: later[label] ?? '',
  }));
  const tools = { before: toolsOnlyIn(before, after), after: toolsOnlyIn(after, before) };
  return [...facts, { label: 'Tools that the other lacks', ...tools }].filter(
    (fact) => fact.before !== fact.after,
  );
}

export function compareLoads(before: Load | null, after: Load | null): Comparison {
  const bothLoad = [before, after].every((load) => load?.definition.status !== 'skipped');
  return {
    gained: gains(before, after),
    lost: gains(after, before),
    facts: before && after && bothLoad ? differingFacts(before, after) : [],
  };
}
