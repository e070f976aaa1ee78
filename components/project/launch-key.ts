import { create } from 'zustand';

const STORED_AS = 'rolecall.key';

/** The key that `rolecall serve DIR` made; null in the plain playground. */
export const useLaunchKey = create<{ key: string | null }>(() => ({ key: null }));

/** The key lasts as long as the tab, so that a reload stays connected. Blocked storage is no fault. */
function withTabStorage(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {}
}

/** Takes a key out of the address, and says whether there was one. Otherwise recalls the tab's. */
export function takeLaunchKey(): boolean {
  const key = /^#key=(\w+)$/.exec(location.hash)?.[1];
  if (key === undefined) {
    withTabStorage((storage) => useLaunchKey.setState({ key: storage.getItem(STORED_AS) }));
    return false;
  }
  history.replaceState(null, '', location.pathname);
  withTabStorage((storage) => storage.setItem(STORED_AS, key));
  useLaunchKey.setState({ key });
  return true;
}
