// Decides what the playground shows when it opens, and after each move through the history.

import { currentEntry, markEntry, pushEntry } from '@/components/drafts/history-entry';
import { arrivals, openDraft, recovering, showDraft } from '@/components/drafts/open-draft';
import { type Notice, useDraftStatus } from '@/components/drafts/status';
import { takeLaunchKey } from '@/components/project/launch-key';
import { takeSharedAudit } from '@/components/workspace/audit-choice';
import { replaceView } from '@/components/workspace/navigation';
import { starterOf, workspaceStore } from '@/components/workspace/store';
import type { Show } from '@/lib/drafts/arrivals';
import { listDrafts, readDraft } from '@/lib/drafts/database';
import { type Draft, newDraft, newId } from '@/lib/drafts/draft';
import type { HistoryEntry } from '@/lib/drafts/open-draft';
import { UNTITLED } from '@/lib/drafts/status';
import { UsageError } from '@/lib/util/usage-error';
import { isSource, madeUsable, readSource } from './sources';

export function starterDraft(): Draft {
  const page = workspaceStore.getState();
  return { ...newDraft(UNTITLED, starterOf(page, page.hostId)), isStarter: true };
}

async function findDraft(id: string | undefined): Promise<Show | null> {
  await Promise.all([recovering, openDraft.whenSaved()]);
  const draft = id === undefined ? null : await readDraft(id).catch(() => null);
  if (!draft) return null;
  const { workspace, notice } = await madeUsable(draft.workspace);
  return () => showDraft({ ...draft, workspace }, { notice });
}

/** The last draft on a first visit to the playground; after that, whatever is open stays. */
async function findLatest(): Promise<Show | null> {
  const { loads, history } = workspaceStore.getState();
  if (arrivals.hasArrived || loads > 0 || history.undo.length > 0) return null;
  await recovering;
  const [latest] = await listDrafts().catch(() => []);
  return findDraft(latest?.id);
}

function noticeOf(error: unknown, fragment: string): Notice {
  const title = 'The link could not be opened';
  if (error instanceof UsageError) return { tone: 'danger', title, text: error.message };
  const text = 'Part of Rolecall could not be downloaded. Check your connection.';
  return { tone: 'danger', title, text, retry: () => openSource(fragment) };
}

async function findSource(id: string, fragment: string, goesToView: boolean): Promise<Show> {
  try {
    const { name, workspace, view, audit, notice } = await readSource(fragment);
    return () => {
      showDraft({ ...newDraft(name, workspace), id }, { fragment, notice });
      markEntry(openDraft.entry);
      if (audit) takeSharedAudit(audit);
      if (goesToView) replaceView(view);
    };
  } catch (error) {
    const showLatest = await findLatest();
    return () => {
      showLatest?.();
      useDraftStatus.setState({ notice: noticeOf(error, fragment) });
    };
  }
}

async function findEntry({ id, fragment }: HistoryEntry): Promise<Show | null> {
  if (id === openDraft.entry.id) return null;
  const showStored = await findDraft(id);
  if (showStored) return showStored;
  if (fragment !== undefined) return findSource(id, fragment, false);
  return arrivals.hasArrived ? () => showDraft({ ...starterDraft(), id }) : findLatest();
}

async function findProject(): Promise<Show | null> {
  return (await import('@/components/project/open-project')).findProject();
}

function findHere(): Promise<Show | null> {
  if (takeLaunchKey()) return findProject();
  const entry = currentEntry();
  const fragment = location.hash.slice(1);
  const isNewLink = isSource(fragment) && fragment !== entry?.fragment;
  if (isNewLink) return findSource(newId(), fragment, true);
  return entry ? findEntry(entry) : findLatest();
}

export function arrive(): Promise<void> {
  openDraft.isOnScreen = true;
  return arrivals.settle(findHere());
}

export function depart(): void {
  openDraft.isOnScreen = false;
  arrivals.cancel();
}

/** Opens a pasted link, from whichever copy of the site, as a new entry in the history. */
export function openSource(fragment: string): Promise<void> {
  pushEntry(openDraft.entry);
  return arrivals.settle(findSource(newId(), fragment, true));
}

export function openStored(id: string): Promise<void> {
  pushEntry({ id });
  return arrive();
}

/** Opens a workspace that is not in storage yet, and saves it. */
export function openNew(draft: Draft, notice?: Notice): Promise<void> {
  arrivals.cancel();
  pushEntry({ id: draft.id });
  showDraft(draft, { notice });
  return openDraft.save();
}
