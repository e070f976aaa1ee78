import type { HostOptions } from '../model/call';
import { situationOf } from '../resolve/situation';
import { UsageError } from '../util/usage-error';
import type { WorkspaceState } from '../workspace/state';

type OptionsByHost = WorkspaceState['options'];

/** After this many, the rest are set aside unseen, so that a link cannot keep the engine busy. */
const MOST_FAULTS = 100;

/** Keeps each stored option that this release accepts, and says what is wrong with the others. */
export function usableOptions(stored: OptionsByHost): { options: OptionsByHost; faults: string[] } {
  const faults: string[] = [];

  function isUsable(hostId: string, options: HostOptions): boolean {
    if (faults.length === MOST_FAULTS) return false;
    try {
      situationOf(hostId, options, new Map());
      return true;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      faults.push(error.message);
      return false;
    }
  }

  const usable = Object.entries(stored)
    .filter(([hostId]) => isUsable(hostId, {}))
    .map(([hostId, options]) => {
      const entries = Object.entries(options);
      const kept = entries.filter(([key, value]) => isUsable(hostId, { [key]: value }));
      return [hostId, Object.fromEntries(kept)];
    });
  return { options: Object.fromEntries(usable), faults };
}
