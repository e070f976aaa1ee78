import type { TextEdit } from '../formats/format';
import type { Origin, Ruling } from './evidence';

/** Something that a host's own reader refuses or drops. Each kind has a rule that reports it. */
export interface Fault extends Ruling {
  kind:
    | 'host-does-not-start'
    | 'skipped-settings'
    | 'ignored-setting'
    | 'idle-permission-rule'
    | 'malformed-hook'
    | 'malformed-server'
    | 'invalid-manifest'
    | 'missing-plugin-path'
    | 'plugin-not-read';
  origin: Origin;
  remedy: string;
  /** Set when a file or a plugin is lost to it, or a restriction is. */
  isSerious?: boolean;
  /** `effect` says what starts to apply, which keeps the fix out of a bulk run. */
  fix?: { title: string; edits: TextEdit[]; effect: string };
  /** Set when it is a fault only if nothing is at this path. */
  unlessExists?: string;
  /** Set when it is a fault only if no sub-agent has this name. */
  unlessAgent?: string;
}
