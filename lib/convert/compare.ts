// A conversion's gains and losses come of comparing what each host makes of its own file, and never
// of what the converter meant to do.

import { toolNamed, toolsOfEntry } from '../check/inspect/tool-names';
import type { Declaration, Kind } from '../model/declaration';
import { specWithRole } from '../model/field-spec';
import { type Host, skillBodyLimitOf } from '../model/host';
import { POWER_LABELS, type Power } from '../model/power';
import { namesOf, nearestTool, type Tool } from '../model/tool';
import type { Assessment } from '../resolve/assessment';
import { powersHeld } from '../resolve/powers';
import { codeList, formatNumber, listInWords } from '../util/wording';
import { grantedUnder } from './agent-tools';
import { allowlistOf, type Baseline } from './baseline';
import type { Draft } from './draft';
import { asOneLine } from './identity';
import { skillLimitOf } from './skill-limits';
import { counterpartOf, counterpartsOf } from './tools';

/** More than any host has, so only a runaway list is cut short. */
const MOST_NAMED = 100;

function inWords(powers: readonly Power[], conjunction: 'and' | 'or'): string {
  return listInWords(
    powers.map((power) => POWER_LABELS[power]),
    conjunction,
  );
}

/** `had` are tools of the source's host, and `has` of the target's. */
function compareTools(
  draft: Draft,
  had: readonly Tool[],
  has: readonly Tool[],
  outside: readonly string[],
): void {
  const { to } = draft.job;
  const inherited = new Set(counterpartsOf(had, to));
  const operations = new Set(had.map(({ operation }) => operation));
  const isNew = (tool: Tool): boolean => {
    const matters = tool.operation !== null || tool.effect !== 'other';
    return (
      matters && !inherited.has(tool.name) && !(tool.operation && operations.has(tool.operation))
    );
  };
  const added = namesOf(has.filter(isNew));
  if (added.length > 0) draft.gains.push(`It also gets ${codeList(added, 'and', MOST_NAMED)}.`);

  const hasShell = has.some(({ operation }) => operation === 'shell');
  function isMissing(tool: Tool): boolean {
    const counterpart = counterpartOf(tool, to);
    // On a host with no tools for looking at files, that is what the shell is for.
    if (
      counterpart === null &&
      hasShell &&
      tool.effect === 'read' &&
      tool.operation &&
      !nearestTool(to.tools, 'read')
    )
      return false;
    return tool.operation
      ? !nearestTool(has, tool.operation)
      : !has.some(({ name }) => name === counterpart);
  }
  const left = [...namesOf(had.filter(isMissing)), ...outside];
  if (left.length > 0)
    draft.losses.push(`It has nothing in place of ${codeList(left, 'or', MOST_NAMED)}.`);
}

export function compareAgents(
  draft: Draft,
  baseline: Baseline,
  results: readonly Assessment[],
): void {
  const { from, to } = draft.job;
  const powers = [...new Set(results.flatMap(({ access }) => powersHeld(access?.powers)))];
  const gained = powers.filter((power) => !baseline.powers.includes(power));
  const lost = baseline.powers.filter((power) => !powers.includes(power));
  if (gained.length > 0) draft.gains.push(`On ${to.name} it can also ${inWords(gained, 'and')}.`);
  if (lost.length > 0) draft.losses.push(`It can no longer ${inWords(lost, 'or')}.`);

  const has = grantedUnder(draft, results);
  const list = allowlistOf(draft.job) ?? [];
  compareTools(
    draft,
    baseline.tools,
    has,
    list.filter((entry) => toolsOfEntry(from, entry) === null),
  );
  const unknown = [...new Set(list)]
    .filter((entry) => toolsOfEntry(from, entry)?.length === 0)
    .sort();
  if (unknown.length > 0) {
    draft.losses.push(
      `${codeList(unknown, 'and', MOST_NAMED)} granted nothing on ${from.name}, and nothing here.`,
    );
  }
  const unbound = baseline.carried.filter(
    (tool) =>
      has.some(({ name }) => name === counterpartOf(tool, to)) &&
      baseline.finerRules.some((rule) => rule.tools?.names.includes(tool.name)),
  );
  if (unbound.length > 0) {
    draft.gains.push(
      `Its rules that question or refuse some uses of ${codeList(namesOf(unbound))} no longer hold.`,
    );
  }
}

/** Only a skill that was limited has tools of its own to compare. */
export function compareSkillTools(draft: Draft, result: Declaration): void {
  const { from, to, source, fromLocation, toLocation } = draft.job;
  const had = skillLimitOf(from, source, fromLocation).permitted;
  if (had.length === from.tools.length) return;
  const has = skillLimitOf(to, result, toLocation).permitted;
  const outside = (source.tools ?? []).filter((entry) => !toolNamed(from, entry));
  const isUnlimited = has.length === to.tools.length;
  const kept = has.filter(({ name }) => counterpartsOf(had, to).includes(name));
  const named = source.tools ? had : had.filter(({ operation }) => operation !== null);
  compareTools(draft, named, result.tools ? has : kept, outside);
  if (isUnlimited) draft.gains.push(`On ${to.name} it can use every tool.`);
  else if (!result.tools)
    draft.gains.push(
      'A deny list stands in for its limit, so it can use any tool that is not named there.',
    );
}

/** As much of its description as the model is given. */
function shownOf(
  host: Host,
  kind: Kind,
  { description, listedAs = description }: Declaration,
): string {
  const cutAt = specWithRole(host.fields[kind], 'description')?.cutAt;
  return asOneLine(listedAs).slice(0, Math.min(cutAt ?? Infinity, asOneLine(description).length));
}

function compareDescriptions(draft: Draft, result: Declaration): void {
  const { from, to, source } = draft.job;
  const [before, after] = [shownOf(from, draft.kind, source), shownOf(to, draft.kind, result)];
  if (after.length >= before.length || result.hiddenFromModel) return;
  draft.losses.push(
    after === ''
      ? `${to.name} shows the model its name and not its description.`
      : `${to.name} shows the model only the first ${formatNumber(after.length)} characters of its description.`,
  );
}

function compareBodies(draft: Draft): void {
  const { from, to } = draft.job;
  const { body, kind } = draft;
  const filledOn = ({ placeholders }: Host): string[] => {
    const syntax = placeholders?.[kind];
    return syntax ? [...new Set(body.match(syntax))] : [];
  };
  const [before, after] = [filledOn(from), filledOn(to)];
  const unfilled = before.filter((one) => !after.includes(one));
  const replaced = after.filter((one) => !before.includes(one));
  if (unfilled.length > 0)
    draft.losses.push(`${to.name} does not fill in ${codeList(unfilled, 'or')}.`);
  if (replaced.length > 0)
    draft.losses.push(
      `${to.name} replaces ${codeList(replaced)}, which ${from.name} leaves as written.`,
    );
  const limit = kind === 'skill' ? skillBodyLimitOf(to) : undefined;
  if (limit && body.length > limit.value) {
    draft.losses.push(`${to.name} gives the model only its first ${limit.value} characters.`);
  }
}

/** Of a sub-agent and of a skill alike: what the model is told of it, and what it says. */
export function compareTexts(draft: Draft, results: readonly Assessment[]): void {
  const lengthOf = ({ declaration }: Assessment): number =>
    shownOf(draft.job.to, draft.kind, declaration).length;
  const [shortest] = results.toSorted((left, right) => lengthOf(left) - lengthOf(right));
  if (shortest) compareDescriptions(draft, shortest.declaration);
  compareBodies(draft);
}
