import { followDisk, withWritten } from '@/lib/project/merge';
import { servablePaths } from '@/lib/project/servable';
import { addedPaths, discardOf, unsavedIn, writesAmong } from '@/lib/project/unsaved';
import { textAt, textFile, textFiles, withChanges } from '@/lib/workspace/files';
import { NO_HISTORY, withStep } from '@/lib/workspace/history/steps';
import { travel } from '@/lib/workspace/history/travel';
import { workspaceWith } from '@/lib/workspace/state';
import { isSameContent } from '@/lib/workspace/version';

const changesOf = (texts) =>
  Object.entries(texts).map(([path, text]) => ({
    path,
    content: text === null ? null : textFile(text),
  }));

/** The page's logic over a disk in memory, which refuses a write as `If-Match` does. Null is no file. */
export class ServedPage {
  constructor(texts) {
    this.disk = textFiles(texts);
    const empty = workspaceWith({ files: new Map(), hostId: 'host', bases: {} });
    this.state = { ...empty, history: NO_HISTORY, lastChanges: [] };
    this.poll();
  }

  get unsaved() {
    const servable = servablePaths([...this.state.files.keys()]);
    const unservable = addedPaths(this.state, this.seen).filter((path) => !servable.has(path));
    return unsavedIn(this.state, this.seen, new Set(unservable));
  }

  inPage = (path) => textAt(this.state.files, path);
  onDisk = (path) => textAt(this.disk, path);

  poll() {
    this.seen = this.disk;
    this.state = followDisk(this.state, this.seen);
  }

  reload() {
    const bases = JSON.parse(JSON.stringify(this.state.bases));
    this.state = { ...this.state, bases, history: NO_HISTORY };
    this.poll();
  }

  changeDisk(texts) {
    this.disk = withChanges(this.disk, changesOf(texts));
  }

  change(texts) {
    this.state = withStep(this.state, changesOf(texts));
  }

  discard(entry) {
    this.state = withStep(this.state, [discardOf(entry)]);
  }

  go(direction, reach) {
    const outcome = travel(this.state, direction, reach);
    this.state = outcome?.state ?? this.state;
    return outcome;
  }

  write(chosen) {
    const written = writesAmong(chosen)
      .filter(({ path, onDisk }) => isSameContent(this.disk.get(path), onDisk))
      .map(({ path, mine }) => ({ path, content: mine }));
    this.disk = withChanges(this.disk, written);
    this.state = withWritten(this.state, written);
    this.poll();
  }

  /** Ctrl+S. */
  save() {
    this.poll();
    this.write(this.unsaved.filter(({ kind }) => kind === 'edit'));
  }
}
