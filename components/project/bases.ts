// The bases outlive the tab with the project's draft, to tell an edit from a file that is only old.
import type { Bases } from '@/lib/project/merge';

const keyOf = (draftId: string): string => `rolecall.bases.1.${draftId}`;

/** Without them, a file that differs from the disk's counts as a conflict, so nothing is lost. */
export function loadBases(draftId: string): Bases {
  try {
    return new Map(JSON.parse(localStorage.getItem(keyOf(draftId)) ?? '[]'));
  } catch {
    return new Map();
  }
}

/** The draft's own banner says when storage is full or blocked. */
export function storeBases(draftId: string, bases: Bases): void {
  try {
    localStorage.setItem(keyOf(draftId), JSON.stringify([...bases]));
  } catch {}
}
