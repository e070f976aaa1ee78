import { normalize } from 'pathe';
import picomatch from 'picomatch/posix';
import type { WriteLimit } from '../hosts/grant';

/** Whether the limit lets `path` be written. `tests/../src/a.ts` counts as `src/a.ts`. */
export function mayWrite(limit: WriteLimit | null, path: string): boolean {
  if (limit === null) return true;
  return picomatch.isMatch(normalize(path), [...limit.allowed], { dot: true });
}
