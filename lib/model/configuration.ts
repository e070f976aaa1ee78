import type { Autorun } from './autorun';
import type { Ruling } from './evidence';
import type { Fault } from './fault';
import type { FieldSpec } from './field-spec';
import type { Location } from './location';

/** What a host takes from its settings, its manifests and the user's choices. */
export interface Configuration<Options> {
  options: Options;
  /** Where it looks, strongest first within each kind. */
  locations: readonly Location[];
  /** Why the host does not start; null when it does. */
  failure: Ruling | null;
  /** Each file that it asked for, whether or not that is there. */
  sources: ReadonlyMap<string, SettingsReport | null>;
  faults: readonly Fault[];
  /** What those files make it run or approve. */
  autoruns: readonly Autorun[];
}

/** What a host makes of one settings file. Text in backticks is code. */
export interface SettingsReport {
  applies: boolean;
  headline: string;
  /** What it sets, of the keys that Rolecall models. Never the value of a variable or a header. */
  facts: { label: string; values: string[] }[];
  /** Sentences on what it brings that could run, and that Rolecall does not follow. */
  unknowns?: string[];
}

/** A kind of file that configures a host: settings, a list of servers, a manifest. */
export interface SettingsFile {
  /** `extra`: any other file that has a say, such as a policy or a skill's side file. */
  role: 'settings' | 'servers' | 'manifest' | 'marketplace' | 'state' | 'extra';
  label: string;
  pattern: RegExp;
  /** The keys that Rolecall models. Any other is left in peace. */
  fields: readonly FieldSpec[];
  /** Where a new one can go, the usual place first, and its text. */
  places: readonly { label: string; path: string }[];
  template: string;
  /** Set when `template`, at this path in a skill's folder, keeps that skill from the model. */
  manualOnlyAt?: string;
  /** Set when other tools use the same file, so that it does not show who is in use. */
  borrowed?: boolean;
}

/** For a host that starts whatever its files say, and takes no option from them. */
export function configurationOf<Options>(
  options: Options,
  locations: readonly Location[],
): Configuration<Options> {
  return { options, locations, failure: null, sources: new Map(), faults: [], autoruns: [] };
}

/** A file that a host reads, with no keys that Rolecall checks and no template. */
export function uncheckedFile(label: string, pattern: RegExp): SettingsFile {
  return { role: 'extra', label, pattern, fields: [], places: [], template: '' };
}
