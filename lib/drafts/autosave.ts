import { readDraft, revisionOf, writeDraft } from './database';
import { type Draft, newId, type Update, updateFrom, withUpdate } from './draft';
import { clearJournal, writeJournal } from './journal';
import { rebased } from './rebase';

interface AutosaveEvents {
  saved(update: Update, revision: number): void;
  failed(error: unknown): void;
  /** The draft has taken in what another tab saved meanwhile. */
  merged(): void;
  /** Another tab changed the same thing or deleted the draft, so this one goes on as a copy. */
  forked(): void;
}

/** Keeps one draft in storage as it changes: one write at a time, and only what changed. */
export class Autosave {
  private stored: Draft | null;
  private saving: Promise<void> | null = null;
  private journal: Update | null = null;
  /** True from a change until it is in storage. */
  hasUnsaved = false;
  /** True from another tab's deletion of the draft until this one saves it again. */
  isDeleted = false;

  constructor(
    public draft: Draft,
    private readonly events: AutosaveEvents,
  ) {
    this.stored = draft.revision > 0 ? draft : null;
  }

  get isStored(): boolean {
    return this.stored !== null && !this.isDeleted;
  }

  /** Never rejects. After a failure, the next call tries everything again. */
  save(change: Partial<Draft> = {}): Promise<void> {
    this.draft = { ...this.draft, ...change };
    this.hasUnsaved = true;
    this.saving ??= this.catchUp();
    return this.saving;
  }

  /** Resolves once no write is under way. */
  async settled(): Promise<void> {
    await this.saving;
  }

  /** Takes in all that other tabs have saved, also what this one has not heard of yet. */
  async refresh(): Promise<void> {
    // Storage that cannot be read is reported by the next save.
    const revision = await revisionOf(this.draft.id).catch(() => 0);
    if (this.stored && revision > this.stored.revision) await this.save();
  }

  /** For a page that is closing. False when some work cannot be put anywhere safe. */
  leave(): boolean {
    if (!this.hasUnsaved) return true;
    this.journal = updateFrom(this.stored, this.draft);
    return writeJournal(this.journal);
  }

  /** Takes in another tab's save. False when it does not follow on from what this tab has. */
  follow(update: Update, revision: number): boolean {
    const follows = update.id === this.draft.id && update.revision === this.stored?.revision;
    if (!follows || this.hasUnsaved) return false;
    const workspace = withUpdate(this.draft.workspace, update);
    this.draft = { ...this.draft, isStarter: update.isStarter, revision, workspace };
    this.stored = this.draft;
    return true;
  }

  private async catchUp(): Promise<void> {
    try {
      while (this.hasUnsaved) await this.write(this.draft);
      if (this.journal) clearJournal(this.journal);
      this.journal = null;
    } catch (error) {
      this.events.failed(error);
    }
    this.saving = null;
  }

  private async write(draft: Draft): Promise<void> {
    const update = updateFrom(this.stored, draft);
    const revision = await writeDraft(update);
    if (revision === null) return this.reconcile(await readDraft(draft.id));
    this.stored = { ...draft, revision };
    this.isDeleted = false;
    this.hasUnsaved = this.draft !== draft;
    this.events.saved(update, revision);
  }

  /** Another tab got there first, as when two tabs on one project both follow the disk. */
  private reconcile(theirs: Draft | null): void {
    const { draft, stored } = this;
    const merged = stored && theirs && rebased(draft.workspace, stored.workspace, theirs.workspace);
    if (merged) {
      const isStarter = draft.isStarter && theirs.isStarter;
      this.stored = { ...theirs, workspace: merged.base };
      this.draft = { ...draft, isStarter, workspace: merged.mine };
      this.events.merged();
    } else {
      this.stored = null;
      this.draft = { ...draft, id: newId(), name: `${draft.name} (copy)` };
      this.events.forked();
    }
  }
}
