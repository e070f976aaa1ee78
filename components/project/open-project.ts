import { saveNow, showDraft, whenSaved } from '@/components/share/session/open-draft';
import type { Notice } from '@/components/share/session/status';
import { useDraftStatus } from '@/components/share/session/status';
import { followWorkspace } from '@/components/workspace/actions';
import { workspaceStore } from '@/components/workspace/store';
import { followDisk } from '@/lib/project/merge';
import { readDraft } from '@/lib/share/drafts/database';
import { type Draft, newDraft } from '@/lib/share/drafts/draft';
import { type Files, withChanges } from '@/lib/workspace/files';
import { workspaceWith } from '@/lib/workspace/state';
import { type Mirror, refreshMirror, setBases, useMirror } from './mirror';

function unreadNotice({ unread }: Mirror): Notice | undefined {
  const [first] = unread;
  if (!first) return undefined;
  const title =
    unread.length === 1 ? 'One file is not here' : `${unread.length} files are not here`;
  return { tone: 'warn', title, text: `\`${first[0]}\`: ${first[1]}` };
}

function show(mirror: Mirror, draftId: string, stored: Draft | null): void {
  const { name, start, disk } = mirror;
  const before: Files = stored?.workspace.files ?? new Map();
  const { changes, bases } = followDisk(before, disk, stored ? mirror.bases : new Map());
  const files = withChanges(before, changes);
  const workspace = workspaceWith({
    openPath: start?.path ?? null,
    ...stored?.workspace,
    hostId: start?.hostId ?? stored?.workspace.hostId ?? workspaceStore.getState().hostId,
    files,
    fromDisk: new Set([...(stored?.workspace.fromDisk ?? []), ...disk.keys()]),
  });
  showDraft(stored ?? { ...newDraft(name, workspace), id: draftId }, {
    notice: unreadNotice(mirror),
  });
  if (stored) followWorkspace(workspace);
  setBases(bases);
  void saveNow();
}

/** Fetches the served project. The result shows it, with any edits left unsaved last time. */
export async function findProject(): Promise<(() => void) | null> {
  await refreshMirror({ isNewLaunch: true });
  await whenSaved();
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
