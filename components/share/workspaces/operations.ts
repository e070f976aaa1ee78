import { markEntry } from '@/components/drafts/history-entry';
import { openDraft, showDraft } from '@/components/drafts/open-draft';
import { deleteDraft, listDrafts, readDraft, renameDraft, writeDraft } from '@/lib/drafts/database';
import { type Draft, newId, updateFrom } from '@/lib/drafts/draft';
import { openStored, starterDraft } from '../arrival/arrive';

async function storedDraft(id: string): Promise<Draft | null> {
  await openDraft.whenSaved();
  return readDraft(id);
}

export async function renameWorkspace(id: string, name: string): Promise<void> {
  await renameDraft(id, name);
  openDraft.announceName(id, name);
}

export async function duplicateWorkspace(id: string): Promise<void> {
  const draft = await storedDraft(id);
  if (!draft) return;
  await writeDraft(updateFrom(null, { ...draft, id: newId(), name: `${draft.name} (copy)` }));
}

/** Takes it out of storage at once. The function that it gives puts it back. */
export async function deleteWorkspace(id: string): Promise<() => Promise<void>> {
  const draft = await storedDraft(id);
  const wasOpen = id === openDraft.entry.id;
  await deleteDraft(id);
  openDraft.announceDeletion(id, true);
  if (wasOpen) {
    const [latest] = await listDrafts();
    showDraft((latest && (await readDraft(latest.id))) ?? starterDraft());
    markEntry(openDraft.entry);
  }
  return async () => {
    if (draft) await writeDraft(updateFrom(null, draft));
    openDraft.announceDeletion(id, false);
    if (wasOpen) await openStored(id);
  };
}
