// Ties the page to one draft at a time, in this tab and in any other that has the same one open.
import type { WorkspaceState } from '../workspace/state';
import { Autosave } from './autosave';
import { type Draft, newDraft, type Update } from './draft';
import { type DraftStatus, UNTITLED } from './status';
import { withBases } from './stored-versions';

/** What an entry in the browser's history showed, so that Back, Forward and reload return to it. */
export interface HistoryEntry {
  /** The draft's id, which is in storage only after its first change. */
  id: string;
  /** Until then, the link or example that it came from. */
  fragment?: string;
}

export type TabMessage =
  | { update: Update; revision: number }
  | { id: string; name: string }
  | { id: string; isDeleted: boolean };

type Shown = Pick<Draft, 'workspace' | 'isStarter'>;

/** What an open draft needs of the page. */
export interface DraftPage {
  shown(): Shown;
  /** Replaces the workspace, and forgets its history. */
  load(draft: Shown): void;
  /** Takes in another tab's changes, and keeps the history. */
  follow(draft: Shown): void;
  showStatus(status: DraftStatus): void;
  markEntry(entry: HistoryEntry): void;
  tellOtherTabs(message: TabMessage): void;
  onFirstSave(): void;
  /** A draft that is no longer open could not be saved. */
  offerRescue(draft: Draft): void;
  onFork(copy: Draft, cause: 'deleted' | 'changed'): void;
}

export function describeStorageError(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return "This browser's storage is full.";
  if (name === 'VersionError')
    return "This browser's drafts belong to a newer version of Rolecall.";
  return "This browser's storage is blocked.";
}

export class OpenDraft {
  /** Other pages of the site have history entries too, and those are not ours to mark. */
  isOnScreen = false;
  private autosave: Autosave;
  private fragment: string | undefined;
  private failure: string | null = null;
  /** Set while this changes the page, so that the change is not taken for the user's. */
  private isOwnChange = false;

  constructor(private readonly page: DraftPage) {
    const { workspace, isStarter } = page.shown();
    this.autosave = this.autosaveOf({ ...newDraft(UNTITLED, workspace), isStarter });
    this.showStatus();
  }

  get entry(): HistoryEntry {
    return { id: this.autosave.draft.id, fragment: this.fragment };
  }

  /** `fragment` is the link or example that an unsaved draft came from. */
  show(found: Draft, fragment?: string): void {
    const draft = withBases(found);
    this.changePage(() => this.page.load(draft));
    this.keep(draft, fragment);
  }

  save(): Promise<void> {
    return this.autosave.save(this.page.shown());
  }

  whenSaved(): Promise<void> {
    return this.autosave.settled();
  }

  refresh(): Promise<void> {
    return this.autosave.refresh();
  }

  /** For a page that is closing. False when some work cannot be put anywhere safe. */
  leave(): boolean {
    return this.autosave.leave() && this.failure === null;
  }

  /** Other code loaded a workspace. Like a link, it becomes a draft on its first change. */
  onLoad(): void {
    if (this.isOwnChange) return;
    this.keep(newDraft(UNTITLED, this.page.shown().workspace));
    this.markEntry();
  }

  onChange(before: WorkspaceState): void {
    if (this.isOwnChange) return;
    const { workspace } = this.page.shown();
    const keys = Object.keys(workspace) as (keyof WorkspaceState)[];
    const changed = keys.filter((key) => workspace[key] !== before[key]);
    // Looking through a link's files is no reason to keep a copy of it.
    const isOnlyLooking = changed.every((key) => key === 'openPath' || key === 'resolveTab');
    if (!isOnlyLooking || (changed.length > 0 && this.autosave.isStored)) void this.save();
  }

  onMessage(message: TabMessage): void {
    const { autosave } = this;
    if ('update' in message) {
      if (autosave.follow(message.update, message.revision)) this.follow();
      return;
    }
    if (message.id !== autosave.draft.id) return;
    if ('name' in message) autosave.draft = { ...autosave.draft, name: message.name };
    else autosave.isDeleted = message.isDeleted;
    this.showStatus();
  }

  announceName(id: string, name: string): void {
    this.onMessage({ id, name });
    this.page.tellOtherTabs({ id, name });
  }

  /** Tells the other tabs that a draft has been deleted, or that it is back. */
  announceDeletion(id: string, isDeleted: boolean): void {
    this.page.tellOtherTabs({ id, isDeleted });
  }

  markEntry(): void {
    if (this.isOnScreen) this.page.markEntry(this.entry);
  }

  private changePage(change: () => void): void {
    this.isOwnChange = true;
    change();
    this.isOwnChange = false;
  }

  private follow(): void {
    this.changePage(() => this.page.follow(this.autosave.draft));
  }

  private showStatus(): void {
    const { draft, isStored, isDeleted } = this.autosave;
    const { id, name } = draft;
    this.page.showStatus({ id, name, isStored, isDeleted, failure: this.failure });
  }

  private keep(draft: Draft, fragment?: string): void {
    if (this.failure !== null) this.page.offerRescue(this.autosave.draft);
    this.autosave = this.autosaveOf(draft);
    this.fragment = fragment;
    this.failure = null;
    this.showStatus();
  }

  /** A write can end after another draft has been opened, so each event asks whose it is. */
  private autosaveOf(draft: Draft): Autosave {
    const autosave: Autosave = new Autosave(draft, {
      saved: (update, revision) => {
        if (update.revision > 0) this.page.tellOtherTabs({ update, revision });
        else this.page.onFirstSave();
        if (autosave !== this.autosave) return;
        this.fragment = undefined;
        this.failure = null;
        this.markEntry();
        this.showStatus();
      },
      failed: (error) => {
        if (autosave !== this.autosave) return this.page.offerRescue(autosave.draft);
        this.failure = describeStorageError(error);
        this.showStatus();
      },
      merged: () => {
        if (autosave === this.autosave) this.follow();
      },
      forked: () => this.page.onFork(autosave.draft, autosave.isDeleted ? 'deleted' : 'changed'),
    });
    return autosave;
  }
}
