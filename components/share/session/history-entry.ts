/** What an entry in the browser's history showed, so that Back, Forward and reload return to it. */
export interface Entry {
  /** The draft's id, which is in storage only after its first change. */
  id: string;
  /** Until then, the link or example that it came from. */
  fragment?: string;
}

export function currentEntry(): Entry | undefined {
  return history.state?.rolecall;
}

/** The address keeps a link only for as long as the page shows just what the link holds. */
export function markEntry(entry: Entry): void {
  const hash = location.hash === `#${entry.fragment}` ? location.hash : '';
  const marked = currentEntry();
  const isMarked = marked?.id === entry.id && marked.fragment === entry.fragment;
  const keepsAddress = hash === location.hash && history.state !== null;
  if (isMarked && keepsAddress) return;
  // Given an address, Next's router takes note of it, and drops any navigation that is under way.
  const address = keepsAddress ? undefined : `${location.pathname}${location.search}${hash}`;
  history.replaceState({ rolecall: entry }, '', address);
}

export function pushEntry(entry: Entry): void {
  history.pushState({ rolecall: entry }, '', location.pathname);
}
