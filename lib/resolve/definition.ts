import type { Evidence } from '../hosts/evidence';
import type { Kind, Reading, Refusal } from '../hosts/reading';

export type Status = 'active' | 'shadowed' | 'skipped' | 'disabled';

/** Why a file near a location is not in it. */
export type Miss =
  'wrong-depth' | 'wrong-file-name' | 'wrong-folder-name' | 'nested-project' | 'other-host';

export type Cause =
  | Miss
  | Refusal['cause']
  | 'not-read'
  | 'link'
  | 'location-off'
  | 'taken-down'
  | 'twin'
  | 'over-limit'
  | 'outranked'
  | 'turned-off';

/** One file or built-in, as one host reads and ranks it. */
export interface Definition extends Reading {
  /** The file's path, or a prefixed name such as `builtin:reviewer`. */
  path: string;
  kind: Kind;
  status: Status;
  /** Null while it is active. */
  cause: Cause | null;
  /** One or two sentences on why it has this status. */
  reason: string;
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
