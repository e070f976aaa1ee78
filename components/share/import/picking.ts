import type { Picked } from '@/lib/import/source';
import { toolingFolderOf } from '@/lib/import/tooling';

/** Of a tooling folder only one entry is kept, to say that it was passed over. */
export function pickedFromInput(files: FileList): Picked[] {
  const picked = new Map<string, Picked>();
  for (const file of files) {
    const path = file.webkitRelativePath || file.name;
    picked.set(toolingFolderOf(path) ?? path, { path, file });
  }
  return [...picked.values()];
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const page = await new Promise<FileSystemEntry[]>((got, fail) => reader.readEntries(got, fail));
    if (page.length === 0) return children;
    children.push(...page);
  }
}

async function walk(entry: FileSystemEntry): Promise<Picked[]> {
  const path = entry.fullPath.slice(1);
  const unopened = [{ path, file: null }];
  if (toolingFolderOf(path) !== null) return unopened;
  try {
    if (entry.isDirectory) {
      const children = await childrenOf(entry as FileSystemDirectoryEntry);
      return (await Promise.all(children.map(walk))).flat();
    }
    const file = await new Promise<File>((got, fail) =>
      (entry as FileSystemFileEntry).file(got, fail),
    );
    return [{ path, file }];
  } catch {
    return unopened;
  }
}

/** Call it during the drop event: the browser empties `items` afterwards. */
export async function pickedFromDrop(items: DataTransferItemList): Promise<Picked[]> {
  const walks = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry) return walk(entry);
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(walks)).flat();
}
