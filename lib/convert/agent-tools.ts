// Gives a converted sub-agent as many of its tools as the target can grant without widening it.

import { toolsNamed, toolsOfEntry } from '../check/inspect/tool-names';
import { list } from '../formats/frontmatter/write';
import { conditionalToolsOf, decideAtBest, possibleToolsOf } from '../model/policy';
import { changesFiles, type Tool } from '../model/tool';
import { type Access, type Assessment, accessOf, type Reader } from '../resolve/assessment';
import { holds, POWER_LABELS, type Power, powerOfTool, powersHeld } from '../resolve/powers';
import { codeList, listInWords } from '../util/wording';
import { Unconvertible } from './conversion';
import type { Draft, Job } from './draft';
import { counterpartOf, counterpartsOf } from './tools';

/** What the source surely has, under every reading, and what may be carried over of that. */
export interface Baseline {
  tools: Tool[];
  carried: Tool[];
  powers: Power[];
}

/** More than any host has, so only a runaway list is cut short. */
const MOST_NAMED = 100;

type Line = readonly [key: string, value: string];

/** A listed tool that only a wider call brings was meant to be used; otherwise the usual call counts. */
function intendedAccess(reader: Reader, { declaration }: Assessment): Access {
  const [usual, widest] = [accessOf(reader, declaration, 'usual'), accessOf(reader, declaration)];
  const waiting = widest.grant.tools.filter((name) => !usual.grant.tools.includes(name));
  const listed = toolsNamed(reader.host, waiting).filter(({ name }) =>
    declaration.tools?.includes(name),
  );
  return listed.some(({ effect }) => effect === 'write') ? widest : usual;
}

export function baselineOf({ from, fromReaders, assessments, source }: Job): Baseline {
  const reaches = fromReaders.map((reader, index) =>
    intendedAccess(reader, assessments[index] as Assessment),
  );
  const tools = from.tools.filter(({ name, effect, operation }) =>
    reaches.every(({ grant }) => {
      // A write limit is weighed below, since it leaves the tool to the agent.
      const use = effect === 'write' ? { tool: name } : { tool: name, effect };
      // A conditional tool is carried over where it is listed, or only looks at files.
      const isWanted = source.tools?.includes(name) || (effect === 'read' && operation !== null);
      return (
        (isWanted && conditionalToolsOf(grant).includes(name)) ||
        decideAtBest(grant.policy, use) !== 'deny'
      );
    }),
  );
  const isLimited = reaches.some(({ grant }) => grant.writeLimit !== null);
  // A pattern or a side effect of another field grants a tool that the author never asked for.
  const asked = source.tools?.filter((entry) => !entry.includes('('));
  const askedFor = asked && new Set(asked.flatMap((entry) => toolsOfEntry(from, entry) ?? []));
  const carried = tools.filter(
    (tool) => !changesFiles(tool) || (!isLimited && (askedFor?.has(tool.name) ?? true)),
  );
  const order = source.tools ?? [];
  carried.sort((left, right) => order.indexOf(left.name) - order.indexOf(right.name));
  const powers = powersHeld(reaches[0]?.powers).filter((power) =>
    reaches.every((access) => holds(access.powers, power)),
  );
  return { tools, carried, powers };
}

function grantedUnder(draft: Draft, assessments: readonly Assessment[]): Tool[] {
  const names = new Set(
    assessments.flatMap(({ access }) => (access ? possibleToolsOf(access.grant) : [])),
  );
  return draft.job.to.tools.filter(({ name }) => names.has(name));
}

/** Whether, with these lines, it writes and runs commands only where the source could. */
export function isSafe(draft: Draft, { carried }: Baseline, ...lines: Line[]): boolean {
  const had = new Set(carried.map(powerOfTool));
  const assessments = draft.assessments(...lines);
  const powers = grantedUnder(draft, assessments).map(powerOfTool);
  const widens = powers.some(
    (power) => (power === 'write' || power === 'shell') && !had.has(power),
  );
  return !widens && assessments.every(({ access }) => access && !access.blocked);
}

function bestBase(
  draft: Draft,
  baseline: Baseline,
  key: string,
  choices: readonly string[],
): Line | undefined {
  const wanted = new Set(counterpartsOf(baseline.carried, draft.job.to));
  function score(line: Line): number {
    const assessments = draft.assessments(line);
    const isLimited = assessments.some(({ access }) => access?.grant.writeLimit);
    const granted = grantedUnder(draft, assessments);
    const useful = granted.filter(
      ({ name, effect }) => wanted.has(name) && !(isLimited && effect === 'write'),
    );
    return useful.length - granted.length / 1000;
  }
  return choices
    .map((choice): Line => [key, choice])
    .filter((line) => isSafe(draft, baseline, line))
    .map((line) => ({ line, score: score(line) }))
    .sort((left, right) => right.score - left.score)[0]?.line;
}

/** The line that restricts it; null when it needs none. */
function restrictionFor(draft: Draft, baseline: Baseline): Line | null {
  const { to, source } = draft.job;
  const base = draft.targetSpec('base');
  const listKey = draft.targetSpec('tools')?.key;
  let line: Line | undefined;
  if (base) {
    line = bestBase(draft, baseline, base.key, base.choices ?? []);
  } else if (listKey) {
    const wasOpen = source.tools === null && draft.sourceKeys('denied-tools', 'base').length === 0;
    if (wasOpen && isSafe(draft, baseline)) return null;
    const available = grantedUnder(draft, draft.assessments()).map(({ name }) => name);
    const names = counterpartsOf(baseline.carried, to).filter((name) => available.includes(name));
    line = [listKey, list(names, to.listStyle)];
  }
  if (line && isSafe(draft, baseline, line)) return line;
  throw new Unconvertible(`${to.name} cannot keep it from writing or running commands.`);
}

export function convertAgentTools(draft: Draft, baseline: Baseline): void {
  const line = restrictionFor(draft, baseline);
  if (line) draft.lines.set(...line);
  const became = line ? `Becomes \`${line.join(': ')}\`.` : 'It needs no list here.';
  const keys = draft.sourceKeys('tools', 'denied-tools', 'base');
  const listed = draft.job.source.tools;
  for (const key of keys) {
    const isSame =
      key === line?.[0] && listed !== null && list(listed, draft.job.to.listStyle) === line[1];
    if (isSame) draft.report(key, 'kept');
    else draft.report(key, 'translated', became);
  }
  if (line && keys.length === 0) {
    draft.report(line[0], 'translated', `Added, to keep it to what it had. ${became}`);
  }
  for (const key of draft.sourceKeys('tests-only', 'permission-mode')) {
    const isNarrowed = baseline.carried.length < baseline.tools.length;
    const narrowed = isNarrowed ? ', so it gets no tool that can change a file' : '';
    draft.report(key, 'dropped', `${draft.job.to.name} has no such limit${narrowed}.`);
  }
}

function inWords(powers: readonly Power[], conjunction: 'and' | 'or'): string {
  return listInWords(
    powers.map((power) => POWER_LABELS[power]),
    conjunction,
  );
}

/** Compares the finished draft with the source, under every reading of each. */
export function reportAgentChanges(draft: Draft, baseline: Baseline): void {
  const { from, to, source } = draft.job;
  const assessments = draft.assessments();
  const powers = [...new Set(assessments.flatMap(({ access }) => powersHeld(access?.powers)))];
  const gained = powers.filter((power) => !baseline.powers.includes(power));
  const lost = baseline.powers.filter((power) => !powers.includes(power));
  if (gained.length > 0) draft.gains.push(`On ${to.name} it can also ${inWords(gained, 'and')}.`);
  if (lost.length > 0) draft.losses.push(`It can no longer ${inWords(lost, 'or')}.`);

  const granted = grantedUnder(draft, assessments).map(({ name }) => name);
  const inherited = new Set(counterpartsOf(baseline.tools, to));
  const added = granted.filter((name) => !inherited.has(name));
  if (added.length > 0) draft.gains.push(`It also gets ${codeList(added, 'and', MOST_NAMED)}.`);
  const missing = baseline.tools.filter((tool) => !granted.includes(counterpartOf(tool, to) ?? ''));
  const outside = (source.tools ?? []).filter((entry) => toolsOfEntry(from, entry) === null);
  const left = [...missing.map(({ name }) => name), ...outside];
  if (left.length > 0)
    draft.losses.push(`It has nothing in place of ${codeList(left, 'or', MOST_NAMED)}.`);
  const unknown = [...new Set(source.tools)]
    .filter((entry) => toolsOfEntry(from, entry)?.length === 0)
    .sort();
  if (unknown.length > 0) {
    draft.losses.push(
      `${codeList(unknown, 'and', MOST_NAMED)} granted nothing on ${from.name}, and nothing here.`,
    );
  }
}
