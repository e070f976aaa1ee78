export const UNTITLED = 'Untitled';

export interface DraftStatus {
  id: string;
  name: string;
  /** False for the starter, a link or an example, until its first change. */
  isStored: boolean;
  /** True when another tab has deleted it. */
  isDeleted: boolean;
  /** Why the work is not being saved. */
  failure: string | null;
}
