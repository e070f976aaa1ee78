import { servablePaths } from '@/lib/project/servable';
import type { Resolution } from '@/lib/resolve/resolve';

export function servableAmong({ situation }: Resolution, paths: readonly string[]): string[] {
  const servable = servablePaths([...situation.files.keys()]);
  return paths.filter((path) => servable.has(path));
}
