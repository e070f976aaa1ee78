import { KIND_LABELS, type Kind } from '../../model/declaration';
import type { Evidence } from '../../model/evidence';
import { isFolder } from '../../model/location';
import { baseName, folderOf } from '../../workspace/paths';
import { packageOf } from '../known-folders';
import { placeIn } from '../place';
import type { Resolution } from '../resolve';

/** How full a folder with a limit is. */
export interface Meter {
  label: string;
  limit: number;
  /** How many definitions ask for a place, those past the limit included. */
  count: number;
  /** The evidence for which ones are dropped. */
  evidence: Evidence;
}

/** What the controls for a host's situation need to know of the workspace. */
export interface Inventory {
  meters: Meter[];
  /** The names that an option's `suggests` can ask for. */
  names: Record<Kind | 'plugin' | 'cwd', string[]>;
}

function metersOf({ locations, definitions }: Resolution): Meter[] {
  return locations.filter(isFolder).flatMap(({ id, kind, label, cap, off }) => {
    if (!cap || off) return [];
    const { length } = definitions.filter(
      ({ locationId, status, reason: { cause } }) =>
        locationId === id && (cause === 'over-limit' || (status !== 'skipped' && cause !== 'twin')),
    );
    const { count: limit, ruling } = cap;
    return {
      label: `${label} ${KIND_LABELS[kind]}s`,
      limit,
      count: length,
      evidence: ruling.evidence,
    };
  });
}

function pluginsOf({ locations, definitions }: Resolution): string[] {
  const folders = locations.filter(isFolder).filter(({ scope }) => scope === 'plugin');
  const names = definitions.flatMap(({ path, locationId }) => {
    const location = folders.find(({ id }) => id === locationId);
    return location
      ? (location.plugin ?? baseName(folderOf(placeIn(location, path)?.root ?? '')))
      : [];
  });
  return [...new Set(names)];
}

export function inventoryOf(resolution: Resolution): Inventory {
  const namesOf = (kind: Kind): string[] => resolution.catalog[kind].map(({ name }) => name);
  const packages = new Set(resolution.definitions.flatMap(({ path }) => packageOf(path) || []));
  return {
    meters: metersOf(resolution),
    names: {
      agent: namesOf('agent'),
      skill: namesOf('skill'),
      plugin: pluginsOf(resolution),
      cwd: [...packages],
    },
  };
}
