// A closing page cannot wait for the database. It leaves its last update in `localStorage`, which
// answers at once, and the next page to open completes the save.
import { parseJson } from '../util/json';
import { workspaceWith } from '../workspace/state';
import { readDraft, writeDraft } from './database';
import { newDraft, type Update, updateFrom, withUpdate } from './draft';

const PREFIX = 'rolecall.journal.1.';

/** False when the update does not fit, or storage is blocked. */
export function writeJournal(update: Update): boolean {
  if (update.changes.some(({ content }) => content?.type === 'bytes')) return false;
  try {
    localStorage.setItem(`${PREFIX}${update.id}.${update.writer}`, JSON.stringify(update));
    return true;
  } catch {
    return false;
  }
}

export function clearJournal({ id, writer }: Update): void {
  localStorage.removeItem(`${PREFIX}${id}.${writer}`);
}

async function replay(update: Update): Promise<void> {
  if ((await writeDraft(update)) !== null) return;
  // Another tab has changed the draft since, so both versions are kept.
  const stored = await readDraft(update.id);
  const before = stored?.workspace ?? workspaceWith({ ...update.settings, files: new Map() });
  const recovered = newDraft(`${update.name} (recovered)`, withUpdate(before, update));
  await writeDraft(updateFrom(null, recovered));
}

export async function replayJournals(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const update = parseJson(localStorage.getItem(key) ?? '') as Update | undefined;
    if (update) await replay(update);
    localStorage.removeItem(key);
  }
}
