import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { FileContent } from '../workspace/files';
import { workspaceWith } from '../workspace/state';
import type { Draft, DraftSettings, Update } from './draft';

/** A draft without its files. */
export interface DraftRecord extends Omit<Draft, 'workspace'> {
  writer: string;
  savedAt: number;
  fileCount: number;
  settings: DraftSettings;
}

/** Version 1. Every later release must open it whole: a key may be added, but none may change. */
interface Schema extends DBSchema {
  drafts: { key: string; value: DraftRecord };
  files: {
    key: [draft: string, path: string];
    value: { draft: string; path: string; content: FileContent; isFromDisk: boolean };
  };
}

const VERSION = 1;

/** Few enough that copying them never holds up the page. */
const FILES_PER_TASK = 200;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  function forget(): void {
    opening = undefined;
  }
  opening ??= openDB<Schema>('rolecall', VERSION, {
    upgrade(created) {
      created.createObjectStore('drafts', { keyPath: 'id' });
      created.createObjectStore('files', { keyPath: ['draft', 'path'] });
    },
    // A newer release, in another tab, is waiting to upgrade.
    blocking() {
      void opening?.then((open) => open.close());
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/** An array sorts after every string, so this is each path from `after` on. */
function filesOf(id: string, after?: string): IDBKeyRange {
  return IDBKeyRange.bound(after === undefined ? [id] : [id, after], [id, []], true);
}

/** The most recently saved first. */
export async function listDrafts(): Promise<DraftRecord[]> {
  const records = await (await database()).getAll('drafts');
  return records.sort((left, right) => right.savedAt - left.savedAt);
}

/** 0 when there is no such draft. */
export async function revisionOf(id: string): Promise<number> {
  return (await (await database()).get('drafts', id))?.revision ?? 0;
}

export async function readDraft(id: string): Promise<Draft | null> {
  const transaction = (await database()).transaction(['drafts', 'files']);
  const record = await transaction.objectStore('drafts').get(id);
  if (!record) return null;

  const files = new Map<string, FileContent>();
  const fromDisk = new Set<string>();
  let after: string | undefined;
  do {
    const page = await transaction.objectStore('files').getAll(filesOf(id, after), FILES_PER_TASK);
    for (const { path, content, isFromDisk } of page) {
      files.set(path, content);
      if (isFromDisk) fromDisk.add(path);
    }
    after = page[FILES_PER_TASK - 1]?.path;
  } while (after !== undefined);

  const { name, revision, isStarter, settings } = record;
  const workspace = workspaceWith({ ...settings, files, fromDisk });
  return { id, name, revision, isStarter, workspace };
}

/** Saves all of it or nothing. Gives the new revision, or null when another tab got there first. */
export async function writeDraft({ changes, ...update }: Update): Promise<number | null> {
  const transaction = (await database()).transaction(['drafts', 'files'], 'readwrite');
  const [drafts, files] = [transaction.objectStore('drafts'), transaction.objectStore('files')];

  async function write(): Promise<number | null> {
    const record = await drafts.get(update.id);
    const stored = record?.revision ?? 0;
    if (stored !== update.revision && record?.writer !== update.writer) return null;
    for (let start = 0; start < changes.length; start += FILES_PER_TASK) {
      await Promise.all(
        changes
          .slice(start, start + FILES_PER_TASK)
          .map(({ path, content, isFromDisk }) =>
            content === null
              ? files.delete([update.id, path])
              : files.put({ draft: update.id, path, content, isFromDisk }),
          ),
      );
    }
    const name = record?.name ?? update.name;
    await drafts.put({ ...update, name, revision: stored + 1, savedAt: Date.now() });
    return stored + 1;
  }

  const [revision] = await Promise.all([write(), transaction.done]);
  return revision;
}

export async function renameDraft(id: string, name: string): Promise<void> {
  const { store, done } = (await database()).transaction('drafts', 'readwrite');
  const record = await store.get(id);
  await Promise.all([record && store.put({ ...record, name }), done]);
}

export async function deleteDraft(id: string): Promise<void> {
  const transaction = (await database()).transaction(['drafts', 'files'], 'readwrite');
  await Promise.all([
    transaction.objectStore('drafts').delete(id),
    transaction.objectStore('files').delete(filesOf(id)),
    transaction.done,
  ]);
}
