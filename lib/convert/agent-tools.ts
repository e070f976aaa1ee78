// Gives a converted sub-agent as many of its tools as the target can grant without widening it.

import type { PrintedField } from '../formats/format';
import type { FieldSpec } from '../model/field-spec';
import { possibleToolsOf } from '../model/policy';
import type { Power } from '../model/power';
import { limitTo, readOnlyEntry } from '../model/read-only';
import { changesFiles, namesOf, type Tool } from '../model/tool';
import type { Assessment } from '../resolve/assessment';
import { powerOfTool } from '../resolve/powers';
import { listInWords } from '../util/wording';
import { allowlistOf, type Baseline } from './baseline';
import { WouldGain } from './conversion';
import { type Draft, describeField } from './draft';
import { counterpartsOf } from './tools';

export function grantedUnder(draft: Draft, assessments: readonly Assessment[]): Tool[] {
  const names = new Set(
    assessments.flatMap(({ access }) => (access ? possibleToolsOf(access.grant) : [])),
  );
  return draft.job.to.tools.filter(({ name }) => names.has(name));
}

/** With these fields: which of writing and running commands it has a tool for, and had none. */
export function widenedBy(draft: Draft, { carried }: Baseline, ...fields: PrintedField[]): Power[] {
  const had = new Set(carried.map(powerOfTool));
  const has = new Set(grantedUnder(draft, draft.assessments(...fields)).map(powerOfTool));
  return (['write', 'shell'] as const).filter((power) => has.has(power) && !had.has(power));
}

function bestBase(
  draft: Draft,
  baseline: Baseline,
  { key, choices = [] }: FieldSpec,
): PrintedField | null {
  const wanted = new Set(counterpartsOf(baseline.carried, draft.job.to));
  function score(field: PrintedField): number {
    const assessments = draft.assessments(field);
    const isLimited = assessments.some(({ access }) => access?.grant.writeLimit);
    const granted = grantedUnder(draft, assessments);
    const useful = granted.filter(
      ({ name, effect }) => wanted.has(name) && !(isLimited && effect === 'write'),
    );
    return useful.length - granted.length / 1000;
  }
  const ranked = choices
    .map((choice): PrintedField => [key, choice])
    .filter((field) => draft.starts(field) && widenedBy(draft, baseline, field).length === 0)
    .map((field) => ({ field, score: score(field) }))
    .sort((left, right) => right.score - left.score);
  return ranked[0]?.field ?? null;
}

const LIMITING_ROLES = [
  'tools',
  'denied-tools',
  'base',
  'permission-map',
  'tool-switches',
] as const;

/** The field that restricts it; null when it needs none, or the target has none. */
function restrictionFor(draft: Draft, baseline: Baseline): PrintedField | null {
  const { to, source } = draft.job;
  const base = draft.targetSpec('base');
  if (base) return bestBase(draft, baseline, base);
  const isOpen =
    !allowlistOf(draft.job) &&
    !source.merged &&
    draft.sourceKeys(...LIMITING_ROLES.slice(1)).length === 0;
  if (isOpen && widenedBy(draft, baseline).length === 0) return null;
  const available = namesOf(grantedUnder(draft, draft.assessments()));
  const names = counterpartsOf(baseline.carried, to).filter((name) => available.includes(name));
  const limit = limitTo(to, names);
  return limit && [limit[0], draft.print(limit[1])];
}

function refusalFor({ job: { to } }: Draft, widened: readonly Power[]): WouldGain {
  const means = widened.map((power) => (power === 'write' ? 'a tool that writes' : 'a shell'));
  const why = readOnlyEntry(to) ? 'cannot be kept' : 'has no tool list, and so cannot be kept';
  return new WouldGain(
    `A sub-agent of ${to.name} ${why} to these tools. It would gain ${listInWords(means)}.`,
  );
}

export function convertAgentTools(draft: Draft, baseline: Baseline): void {
  const { to, source } = draft.job;
  const field = restrictionFor(draft, baseline);
  if (field) draft.fields.set(...field);
  const widened = widenedBy(draft, baseline);
  if (widened.length > 0) draft.gainOrRefuse(refusalFor(draft, widened));

  const unlisted = readOnlyEntry(to) ? 'It needs no list here.' : `${to.name} has no tool list.`;
  const became = field ? `Becomes ${describeField(field)}.` : unlisted;
  const keys = draft.sourceKeys(...LIMITING_ROLES);
  for (const key of keys) {
    const isSame =
      key === field?.[0] && source.tools !== null && draft.print(source.tools) === field[1];
    if (isSame) draft.report(key, 'kept');
    else draft.report(key, field || readOnlyEntry(to) ? 'translated' : 'dropped', became);
  }
  if (field && keys.length === 0)
    draft.report(field[0], 'translated', `Added, to keep it to what it had. ${became}`);
  const changes = grantedUnder(draft, draft.assessments()).some(changesFiles);
  for (const key of draft.sourceKeys('tests-only', 'permission-mode')) {
    const narrowed =
      !changes && baseline.tools.some(changesFiles)
        ? ', so it gets no tool that can change a file'
        : '';
    draft.report(key, 'dropped', `${to.name} has no such limit${narrowed}.`);
  }
}
