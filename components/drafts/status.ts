import { create } from 'zustand';
import { type DraftStatus, UNTITLED } from '@/lib/drafts/status';

/** What there is to say of how a workspace was opened. */
export interface Notice {
  tone: 'danger' | 'warn' | 'accent';
  title: string;
  /** Text in backticks is code. */
  text: string;
  retry?(): void;
}

/** What the page shows of the open draft. The code that keeps it is loaded after the first paint. */
export const useDraftStatus = create<DraftStatus & { notice: Notice | null }>(() => ({
  id: '',
  name: UNTITLED,
  isStored: false,
  isDeleted: false,
  failure: null,
  notice: null,
}));
