import type { Ruling } from './evidence';
import type { Location, Origin } from './location';

/** What a host takes from its settings, its manifests and the user's choices. */
export interface Configuration<Options> {
  options: Options;
  /** For each option that a file sets. The others are the user's choices, or defaults. */
  origins: Partial<Record<keyof Options, Origin>>;
  /** Where it looks, strongest first within each kind. */
  locations: readonly Location[];
  /** Why the host does not start; null when it does. */
  failure: (Ruling & { origin: Origin }) | null;
}

/** For a host that starts whatever its files say, and takes no option from them. */
export function configurationOf<Options>(
  options: Options,
  locations: readonly Location[],
): Configuration<Options> {
  return { options, origins: {}, locations, failure: null };
}
