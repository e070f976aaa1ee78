// Sorts changes into the entries of a report. One setting can change hundreds of definitions alike.

import { isBuiltIn } from '../model/location';
import { addToGroup } from '../util/groups';
import { counted, formatNumber } from '../util/wording';
import type { AuditChange, AuditChanges } from './changes';

export interface ChangeGroup extends Pick<AuditChange, 'hosts' | 'whole'> {
  /** Empty for what is built into the host. */
  paths: string[];
  /** A line is named where it is the same for all of them. */
  changes: Pick<AuditChange, 'what' | 'spot'>[];
}

export const BUILT_INS_TITLE = 'The main agent, or built-in sub-agents';

type Some = [AuditChange, ...AuditChange[]];

function groupedBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): [Item, ...Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) addToGroup(groups, JSON.stringify(keyOf(item)), item);
  return [...groups.values()] as [Item, ...Item[]][];
}

function groupOf(all: Some): ChangeGroup {
  const [{ hosts, whole }] = all;
  const changes = groupedBy(all, ({ what }) => what).map(([{ what, spot }, ...others]) => {
    const isShared = others.every(
      (one) => one.spot?.path === spot?.path && one.spot?.line === spot?.line,
    );
    return { what, spot: isShared ? spot : null };
  });
  if (isBuiltIn(all[0])) return { hosts, whole: null, paths: [], changes };
  return { hosts, whole, paths: [...new Set(all.map(({ path }) => path))], changes };
}

export function groupChanges(changes: readonly AuditChange[]): ChangeGroup[] {
  const byDefinition = groupedBy(changes, (change) => [
    isBuiltIn(change) || change.path,
    change.hosts,
  ]);
  const alike = groupedBy(byDefinition, (own) => [
    isBuiltIn(own[0]),
    own.map(({ hosts, whole, what }) => [hosts, whole, what]),
  ]);
  return alike.map((some) => groupOf(some.flat() as Some));
}

/** "3 gains and 1 loss", counted as a report shows them. */
export function describeCounts({ gains, losses }: AuditChanges): string {
  const [gained = 0, lost = 0] = [gains, losses].map((some) =>
    groupChanges(some).reduce((sum, { changes }) => sum + changes.length, 0),
  );
  return `${counted(gained, 'gain')} and ${formatNumber(lost)} ${lost === 1 ? 'loss' : 'losses'}`;
}
