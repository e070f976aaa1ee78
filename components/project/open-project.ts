import { pushEntry } from '@/components/drafts/history-entry';
import { arrivals, openDraft, recovering, showDraft } from '@/components/drafts/open-draft';
import type { Notice } from '@/components/drafts/status';
import { useDraftStatus } from '@/components/drafts/status';
import { followProject, markOpened } from '@/components/workspace/actions';
import { workspaceStore } from '@/components/workspace/store';
import type { Show } from '@/lib/drafts/arrivals';
import { readDraft } from '@/lib/drafts/database';
import { type Draft, newDraft } from '@/lib/drafts/draft';
import { followDisk } from '@/lib/project/merge';
import { workspaceWith } from '@/lib/workspace/state';
import { type Mirror, refreshMirror, useMirror } from './mirror';

function unreadNotice({ unread }: Mirror): Notice | undefined {
  const [first] = unread;
  if (!first) return undefined;
  const title =
    unread.length === 1 ? 'One file is not here' : `${unread.length} files are not here`;
  return { tone: 'warn', title, text: `\`${first[0]}\`: ${first[1]}` };
}

function show(mirror: Mirror, draftId: string, stored: Draft | null): void {
  const { name, start, disk } = mirror;
  const fresh = workspaceWith({
    files: disk,
    hostId: workspaceStore.getState().hostId,
    openPath: start?.path ?? null,
    fromDisk: new Set(disk.keys()),
    bases: {},
  });
  showDraft(stored ?? { ...newDraft(name, fresh), id: draftId }, { notice: unreadNotice(mirror) });
  followProject((state) => ({ ...followDisk(state, disk), hostId: start?.hostId ?? state.hostId }));
  markOpened(disk);
  void openDraft.save();
}

/** Fetches the served project. The result shows it, with any edits left unsaved last time. */
export async function findProject(): Promise<Show | null> {
  await recovering;
  await refreshMirror({ isNewLaunch: true });
  const mirror = useMirror.getState();
  const { draftId, failure } = mirror;
  if (failure !== null || draftId === null) {
    const title = 'The project could not be opened';
    return () =>
      useDraftStatus.setState({ notice: { tone: 'danger', title, text: failure ?? '' } });
  }
  // An open project follows the disk by itself.
  if (useDraftStatus.getState().id === draftId) return null;
  const stored = await readDraft(draftId).catch(() => null);
  return () => show(mirror, draftId, stored);
}

/** Opens the served project as a new entry in the history. */
export function openProject(): Promise<void> {
  pushEntry(openDraft.entry);
  return arrivals.settle(findProject());
}
