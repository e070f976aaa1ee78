import { create } from 'zustand';

export interface Notice {
  tone: 'danger' | 'warn' | 'accent';
  title: string;
  /** Text in backticks is code. */
  text: string;
  retry?(): void;
}

interface DraftStatus {
  id: string;
  name: string;
  /** False for the starter, a link or an example, until its first change. */
  isStored: boolean;
  /** True when another tab has deleted it. */
  isDeleted: boolean;
  /** Why the work is not being saved. */
  failure: string | null;
  /** What there is to say of how this workspace was opened. */
  notice: Notice | null;
}

export const UNTITLED = 'Untitled';

/** What the page shows of the open draft. The code that keeps it is loaded after the first paint. */
export const useDraftStatus = create<DraftStatus>(() => ({
  id: '',
  name: UNTITLED,
  isStored: false,
  isDeleted: false,
  failure: null,
  notice: null,
}));
