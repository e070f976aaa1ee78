// Ties the store to one draft at a time, in this tab and in any other that has the same one open.

import { toast } from '@/components/ui/toast';
import { followWorkspace, loadWorkspace } from '@/components/workspace/actions';
import { downloadCase } from '@/components/workspace/downloads';
import { type Session, workspaceOf, workspaceStore } from '@/components/workspace/store';
import { Autosave } from '@/lib/drafts/autosave';
import { type Draft, newDraft, type Update } from '@/lib/drafts/draft';
import { withBases } from '@/lib/drafts/stored-versions';
import { type Entry, markEntry } from './history-entry';
import { noteDraftExists } from './opening';
import { type Notice, UNTITLED, useDraftStatus } from './status';

type Message =
  | { update: Update; revision: number }
  | { id: string; name: string }
  | { id: string; isDeleted: boolean };

const otherTabs = new BroadcastChannel('rolecall.drafts.1');

let autosave: Autosave;
let source: string | undefined;
/** Set while this module changes the store, so that the change is not taken for the user's. */
let isOwnChange = false;

function changeStore(change: () => void): void {
  isOwnChange = true;
  change();
  isOwnChange = false;
}

export function describeStorageError(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return "This browser's storage is full.";
  if (name === 'VersionError')
    return "This browser's drafts belong to a newer version of Rolecall.";
  return "This browser's storage is blocked.";
}

export function openEntry(): Entry {
  return { id: autosave.draft.id, fragment: source };
}

function publishStatus(): void {
  const { id, name } = autosave.draft;
  useDraftStatus.setState({ id, name, isStored: autosave.isStored, isDeleted: autosave.isDeleted });
}

/** Other pages of the site have history entries too, and those are not this module's to mark. */
let isOnScreen = false;

export function setOnScreen(shown: boolean): void {
  isOnScreen = shown;
}

function offerRescue({ name, workspace }: Draft): void {
  const action = { label: 'Download', run: () => downloadCase(name, workspace) };
  toast(`\`${name}\` could not be saved.`, { tone: 'error', action });
}

function followDraft(): void {
  const { workspace, isStarter } = autosave.draft;
  changeStore(() => followWorkspace(workspace, { isStarter }));
}

function keep(draft: Draft, fragment?: string): void {
  const kept: Autosave = new Autosave(draft, {
    saved(update, revision) {
      if (update.revision > 0) otherTabs.postMessage({ update, revision } satisfies Message);
      else noteDraftExists();
      if (kept !== autosave) return;
      source = undefined;
      if (isOnScreen) markEntry(openEntry());
      useDraftStatus.setState({ failure: null });
      publishStatus();
    },
    failed(error) {
      if (kept === autosave) useDraftStatus.setState({ failure: describeStorageError(error) });
      else offerRescue(kept.draft);
    },
    merged() {
      if (kept === autosave) followDraft();
    },
    forked() {
      const deed = kept.isDeleted ? 'deleted' : 'changed';
      toast(`Another tab ${deed} this workspace, so this one goes on as \`${kept.draft.name}\`.`);
    },
  });
  if (useDraftStatus.getState().failure !== null) offerRescue(autosave.draft);
  autosave = kept;
  source = fragment;
  useDraftStatus.setState({ failure: null, notice: null });
  publishStatus();
}

/** `fragment` is the link or example that an unsaved draft came from. */
export function showDraft(found: Draft, origin: { fragment?: string; notice?: Notice } = {}): void {
  const draft = withBases(found);
  changeStore(() => loadWorkspace(draft.workspace, { isStarter: draft.isStarter }));
  keep(draft, origin.fragment);
  useDraftStatus.setState({ notice: origin.notice ?? null });
}

export function saveNow(session: Session = workspaceStore.getState()): Promise<void> {
  return autosave.save({ workspace: workspaceOf(session), isStarter: session.isStarter });
}

export function whenSaved(): Promise<void> {
  return autosave.settled();
}

export function refreshDraft(): Promise<void> {
  return autosave.refresh();
}

function takeName(id: string, name: string): void {
  if (id !== autosave.draft.id) return;
  autosave.draft = { ...autosave.draft, name };
  publishStatus();
}

export function announceName(id: string, name: string): void {
  takeName(id, name);
  otherTabs.postMessage({ id, name } satisfies Message);
}

function takeDeletion(id: string, isDeleted: boolean): void {
  if (id !== autosave.draft.id) return;
  autosave.isDeleted = isDeleted;
  publishStatus();
}

/** Tells the other tabs that a draft has been deleted, or that it is back. */
export function announceDeletion(id: string, isDeleted: boolean): void {
  otherTabs.postMessage({ id, isDeleted } satisfies Message);
}

function onStoreChange(session: Session, previous: Session): void {
  if (isOwnChange) return;
  if (session.loads !== previous.loads) {
    // Loaded by other code. Like a link, it becomes a draft of its own on its first change.
    keep(newDraft(UNTITLED, workspaceOf(session)));
    if (isOnScreen) markEntry(openEntry());
    return;
  }
  const keys = Object.keys(workspaceOf(session)) as (keyof Session)[];
  const changed = keys.filter((key) => session[key] !== previous[key]);
  // Looking through a link's files is no reason to keep a copy of it.
  if (changed.some((key) => key !== 'openPath' || autosave.isStored)) void saveNow(session);
}

function onMessage({ data }: MessageEvent<Message>): void {
  if ('name' in data) takeName(data.id, data.name);
  else if ('isDeleted' in data) takeDeletion(data.id, data.isDeleted);
  else if (autosave.follow(data.update, data.revision)) followDraft();
}

function onBeforeUnload(event: BeforeUnloadEvent): void {
  const isSafe = autosave.leave() && useDraftStatus.getState().failure === null;
  if (!isSafe) event.preventDefault();
}

const first = workspaceStore.getState();
keep({ ...newDraft(UNTITLED, workspaceOf(first)), isStarter: first.isStarter });
// Typed before this module arrived.
if (first.history.undo.length > 0) void saveNow();

workspaceStore.subscribe(onStoreChange);
otherTabs.addEventListener('message', onMessage);
addEventListener('beforeunload', onBeforeUnload);
// Phones close a page without `beforeunload`.
addEventListener('pagehide', () => autosave.leave());
