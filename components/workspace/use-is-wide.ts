import { useSyncExternalStore } from 'react';

/** Tailwind's `md` breakpoint. */
const WIDE = '(min-width: 48rem)';

function subscribe(notify: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', notify);
  return () => query.removeEventListener('change', notify);
}

/** True when there is room for panes side by side, and in the prerendered page. */
export function useIsWide(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(WIDE).matches,
    () => true,
  );
}
