import { useEffect } from 'react';
import { endOpening } from '@/components/drafts/opening';
import { useView } from '@/components/workspace/navigation';
import { withDownloaded } from '@/components/workspace/with-downloaded';
import { withBasePath } from '@/lib/site';

export const loadArrival = (): Promise<typeof import('./arrive')> => import('./arrive');

/** Opens the link in the address, or else the draft that belongs to this entry of the history. */
export function useArrival(): void {
  const view = useView();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    void withDownloaded(loadArrival, ({ arrive, depart }) => {
      if (signal.aborted) return;
      // Also fired when only the fragment changes. A move to another page ends this effect instead.
      const onMove = (): unknown =>
        location.pathname.startsWith(withBasePath(`/${view}`)) && arrive();
      addEventListener('popstate', onMove, { signal });
      signal.addEventListener('abort', depart);
      return arrive();
    }).finally(endOpening);
    return () => listening.abort();
  }, [view]);
}
