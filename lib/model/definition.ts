import type { Declaration, Kind } from './declaration';
import type { Evidence } from './evidence';
import type { Reason } from './reason';

export type Status = 'active' | 'shadowed' | 'skipped' | 'disabled';

/** What the host ends up with for one file or built-in, once it is ranked among the others. */
export interface Definition<Traits = unknown> extends Declaration<Traits> {
  /** The file's path, or a prefixed name such as `builtin:reviewer`. */
  path: string;
  kind: Kind;
  status: Status;
  /** Why it has this status, and how we know. */
  reason: Reason;
  evidence: Evidence;
  /** The path of the final winner of its name. */
  shadowedBy: string | null;
  /** Where the host found it; null for a near miss. */
  locationId: string | null;
  /** The path that it is read under: where it would be installed, or where a near miss belongs. */
  readAt: string;
  /** For a near miss, a path at which the host would find it. */
  belongsAt: string | null;
  /** The file that holds its text: `path` unless a link leads elsewhere, and null without a file. */
  filePath: string | null;
  userInvocable: boolean;
  modelInvocable: boolean;
}

/** A declaration, and where it lies. */
export type Placed<Traits = unknown> = Declaration<Traits> & Pick<Definition, 'path' | 'kind'>;
