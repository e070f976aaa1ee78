import { servablePaths } from '@/lib/project/servable';
import type { Resolution } from '@/lib/resolve/resolve';

export function unservableAmong({ situation }: Resolution, paths: readonly string[]): string[] {
  if (paths.length === 0) return [];
  const servable = servablePaths([...situation.files.keys()]);
  return paths.filter((path) => !servable.has(path));
}
