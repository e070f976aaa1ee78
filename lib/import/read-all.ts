import type { FileContent } from '../workspace/files';
import { type Source, withinLimits } from './source';

/** Few enough that handing them to the page never holds it up. */
const FILES_PER_BATCH = 200;

/** Reads in batches, once sure that the whole is within the limits. Null content is unreadable. */
export async function* readAll<Item extends { source: Source }>(
  items: readonly Item[],
): AsyncGenerator<(Item & { content: FileContent | null })[]> {
  const count = withinLimits();
  for (const { source } of items) count(source);
  for (let start = 0; start < items.length; start += FILES_PER_BATCH) {
    yield Promise.all(
      items
        .slice(start, start + FILES_PER_BATCH)
        .map(async (item) => ({ ...item, content: await item.source.read().catch(() => null) })),
    );
  }
}
