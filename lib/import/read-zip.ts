import {
  BlobReader,
  type FileEntry,
  Uint8ArrayReader,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core.js';
import { withUnixMode } from '../share/zip/modes';
import { UsageError } from '../util/usage-error';
import { type FileContent, fromBytes } from '../workspace/files';
import { type Source, withinLimits } from './source';
import { toolingFolderOf } from './tooling';

const OPTIONS = {
  useWebWorkers: false,
  checkCrc32: true,
  // Common tools write headers that disagree in harmless ways. An entry that leaves the root is
  // refused by the import, which still takes the others.
  strictness: 'tolerant',
} as const;

/** A smaller zip is read in one go, which is far quicker than a read for each of its entries. */
const IN_MEMORY_BYTES = 64_000_000;

/** zip.js stops an entry that unpacks to more than its stated size. */
async function contentOf(entry: FileEntry): Promise<FileContent> {
  const file = fromBytes(new Uint8Array(await entry.arrayBuffer()));
  if (entry.symlink && file.type === 'text') return { type: 'link', target: file.text };
  return withUnixMode(file, entry.unixMode);
}

function sourceOf(entry: FileEntry): Source {
  return {
    // Windows PowerShell writes backslashes, and `zip -r x ./` a leading dot.
    path: entry.filename.replaceAll('\\', '/').replace(/^(\.\/)+/, ''),
    size: entry.uncompressedSize,
    isLink: entry.symlink,
    read: () => contentOf(entry),
  };
}

/** Lists a zip and unpacks nothing yet. Throws a `UsageError` for a broken or oversized one. */
export async function sourcesInZip(zip: File): Promise<Source[]> {
  const reader =
    zip.size < IN_MEMORY_BYTES
      ? new Uint8ArrayReader(new Uint8Array(await zip.arrayBuffer()))
      : new BlobReader(zip);
  const sources: Source[] = [];
  const count = withinLimits();
  try {
    for await (const entry of new ZipReader(reader, OPTIONS).getEntriesGenerator()) {
      if (entry.directory) continue;
      const source = sourceOf(entry);
      if (toolingFolderOf(source.path) === null) count(source);
      if (!source.path.endsWith('/')) sources.push(source);
    }
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`\`${zip.name}\` is not a zip, or it is damaged or cut off.`);
  }
  return sources;
}
