// The differences between one holder, or one list of autoruns, then and now.

import type { Autorun } from '../model/autorun';
import type { Host } from '../model/host';
import type { Grant } from '../model/policy';
import { LEVEL_ORDER, POWERS } from '../model/power';
import { addToGroup } from '../util/groups';
import { oncePer } from '../util/once-per';
import type { Abilities } from './abilities';
import { type Difference, isGain } from './difference';
import type { Inspected } from './inspect';
import { type Shift, shiftsBetween } from './witnesses';

function powerDifferences(
  before: Abilities | undefined,
  after: Abilities | undefined,
): Difference[] {
  return POWERS.flatMap((power): Difference[] => {
    const [was, is] = [before?.[power], after?.[power]];
    const [from = 'no', to = 'no'] = [was?.level, is?.level];
    if (from !== to) return [{ type: 'power', power, from, to, via: is?.via }];
    const own = { from: was?.own ?? from, to: is?.own ?? to };
    return own.from === own.to ? [] : [{ type: 'power', power, ...own, isOwn: true }];
  });
}

/** Equal for two policies that differ only in where their rules are written. */
const substanceOf = oncePer(({ policy }: Grant) =>
  JSON.stringify(policy, (key, value) => (key === 'ruling' || key === 'basis' ? null : value)),
);

const shiftsFrom = oncePer((_before: Grant) => new WeakMap<Grant, Shift[]>());

function shiftDifferences(
  host: Host,
  before: Grant,
  after: Grant,
  told: Difference[],
): Difference[] {
  if (substanceOf(before) === substanceOf(after)) return [];
  const shifts = shiftsFrom(before).get(after) ?? shiftsBetween(host, before, after);
  shiftsFrom(before).set(after, shifts);
  const isTold = (use: Difference & { type: 'use' }): boolean =>
    told.some(
      (one) =>
        one.type === 'power' &&
        one.power === use.power &&
        isGain(one) === isGain(use) &&
        // A use that ends up freer than its power does is news of its own.
        !(isGain(use) && LEVEL_ORDER[use.to] > LEVEL_ORDER[one.to]),
    );
  return shifts.map((shift) => ({ type: 'use', ...shift }) as const).filter((use) => !isTold(use));
}

function keyOf({ how, text, event, unshown }: Autorun): string {
  // An approval of a whole tool covers each pattern of it, so they share a key.
  const substance = how === 'pre-approved' ? text.replace(/\(.*/s, '') : text;
  // Git may change line endings between a commit and the disk.
  return JSON.stringify([how, substance.replaceAll('\r\n', '\n'), event?.name, unshown]);
}

/** Of two with one key: whether the first does all that the second does. */
function covers(wide: Autorun, narrow: Autorun): boolean {
  if (wide.how === 'pre-approved') return wide.text === narrow.text || !wide.text.includes('(');
  if (!wide.event || !narrow.event) return true;
  const [{ matchers, condition }, inner] = [wide.event, narrow.event];
  const isMatched =
    inner.matchers.length > 0 && inner.matchers.every((one) => matchers.includes(one));
  return (
    (matchers.length === 0 || isMatched) && (condition === null || condition === inner.condition)
  );
}

function uncovered(these: readonly Autorun[], those: readonly Autorun[]): Autorun[] {
  const byKey = new Map<string, Autorun[]>();
  for (const one of those) addToGroup(byKey, keyOf(one), one);
  return these.filter((one) => !byKey.get(keyOf(one))?.some((other) => covers(other, one)));
}

export function autorunDifferences(
  before: readonly Autorun[],
  after: readonly Autorun[],
): Difference[] {
  const [was = [], is = []] = [before, after].map((all) =>
    all.filter(({ isInPolicy }) => !isInPolicy),
  );
  const [added, gone] = [uncovered(is, was), uncovered(was, is)];
  // A script keeps its path when it is edited, and a server its name.
  const identityOf = ({ how, name, origin }: Autorun): string | undefined =>
    how === 'script' ? origin.path : name;
  const [earlier, later] = [gone, added].map(
    (some) => new Set(some.flatMap((one) => identityOf(one) ?? [])),
  );
  return [
    ...added.map((autorun): Difference => {
      const isChanged = earlier?.has(identityOf(autorun) ?? '');
      return { type: 'autorun', autorun, change: isChanged ? 'changed' : 'new' };
    }),
    ...gone
      .filter((autorun) => !later?.has(identityOf(autorun) ?? ''))
      .map((autorun): Difference => ({ type: 'autorun', autorun, change: 'gone' })),
  ];
}

function startDifferences(before: Inspected, after: Inspected): Difference[] {
  const [was, is] = [before.definition, after.definition];
  if (Boolean(before.blocked) !== Boolean(after.blocked)) {
    return [{ type: 'starts', by: 'call', isGain: !after.blocked }];
  }
  if (Boolean(was.hiddenFromModel) === Boolean(is.hiddenFromModel)) return [];
  return [{ type: 'starts', by: 'model', isGain: !is.hiddenFromModel }];
}

/** What is new has no `before`, and what is gone no `after`. It is then measured against `otherwise`. */
export function holderDifferences(
  host: Host,
  before: Inspected | undefined,
  after: Inspected | undefined,
  otherwise?: Inspected,
): Difference[] {
  const [was, is] = [before ?? otherwise, after ?? otherwise];
  const powers = powerDifferences(was?.abilities, is?.abilities);
  return [
    ...powers,
    ...(was?.grant && is?.grant ? shiftDifferences(host, was.grant, is.grant, powers) : []),
    ...(before && after ? startDifferences(before, after) : []),
    ...autorunDifferences(before?.autoruns ?? [], after?.autoruns ?? []),
  ];
}
