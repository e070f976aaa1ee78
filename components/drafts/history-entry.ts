import type { HistoryEntry } from '@/lib/drafts/open-draft';

export function currentEntry(): HistoryEntry | undefined {
  return history.state?.rolecall;
}

/** The address keeps a link only for as long as the page shows just what the link holds. */
export function markEntry(entry: HistoryEntry): void {
  const hash = location.hash === `#${entry.fragment}` ? location.hash : '';
  const marked = currentEntry();
  const isMarked = marked?.id === entry.id && marked.fragment === entry.fragment;
  if (isMarked && hash === location.hash) return;
  // Handed back its own state, Next's router does not take this for a navigation, which would
  // cancel one that is under way.
  const address = `${location.pathname}${location.search}${hash}`;
  history.replaceState({ ...history.state, rolecall: entry }, '', address);
}

export function pushEntry(entry: HistoryEntry): void {
  history.pushState({ rolecall: entry }, '', location.pathname);
}
