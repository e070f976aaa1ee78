import { create } from 'zustand';
import { applyChanges, clearReveal, stepHistory, typeInFile } from '@/components/workspace/actions';
import { historyDirection } from '@/components/workspace/shortcuts';
import { workspaceStore } from '@/components/workspace/store';
import type { Marker } from '@/lib/assist/reports';
import { editBetween, shownRange, shownText, withShownEdits } from '@/lib/assist/saved-text';
import type { Range } from '@/lib/formats/field';
import type { TextEdit } from '@/lib/formats/format';
import { textAt, textFile } from '@/lib/workspace/files';
import { offsetAfter } from '@/lib/workspace/history/three-way';

/** What Monaco and the plain editor both offer. Offsets are into the shown text. */
export interface Surface {
  text(): string;
  /** Shows another file. */
  open(path: string, text: string): void;
  /** Shows a change that was made elsewhere. */
  change(text: string): void;
  selection(): Range;
  /** Also scrolls it into view. */
  select(range: Range): void;
  hasFocus(): boolean;
  focus(): void;
}

/** How a surface reports what the user does. */
export interface Binding {
  edited(edits: readonly TextEdit[]): void;
  selected(): void;
  keyPressed(event: KeyboardEvent): void;
  release(): void;
}

export interface SurfaceProps {
  markers: readonly Marker[];
}

const START: Range = { start: 0, end: 0 };
const selections = new Map<string, Range>();

export const useCaret = create(() => ({ offset: 0 }));

/** True from the release of a focused surface until the end of that task, for its successor. */
let passesFocus = false;

function endOfChange(surface: Surface, text: string): Range {
  const edit = editBetween(surface.text(), text);
  const caret = edit.range.start + edit.text.length;
  return { start: caret, end: caret };
}

/** A change from the disk or another tab may come in mid-word, and must not take the caret away. */
function keptSelection(surface: Surface, text: string): Range {
  const { start, end } = surface.selection();
  const before = surface.text();
  return { start: offsetAfter(before, text, start), end: offsetAfter(before, text, end) };
}

/** Keeps a surface on the open file. Text, history and selections all outlive the surface. */
export function bindSurface(surface: Surface): Binding {
  let path: string | null = null;
  let { loads, history } = workspaceStore.getState();
  let isUpdating = false;
  let unsaved: string | null = null;

  function selected(): void {
    if (path === null || isUpdating) return;
    const range = surface.selection();
    selections.set(path, range);
    useCaret.setState({ offset: range.end });
  }

  function show(update: () => void, range: Range): void {
    isUpdating = true;
    update();
    surface.select(range);
    isUpdating = false;
    selected();
  }

  function follow(): void {
    const page = workspaceStore.getState();
    const { openPath, reveal } = page;
    const isUsersChange = page.history !== history;
    history = page.history;
    const saved = openPath === null ? null : textAt(page.files, openPath);
    if (openPath === null || saved === null) return;
    const text = shownText(saved);

    if (page.loads !== loads) selections.clear();
    if (openPath !== path || page.loads !== loads) {
      path = openPath;
      loads = page.loads;
      show(() => surface.open(openPath, text), selections.get(openPath) ?? START);
    } else if (text !== surface.text()) {
      const range = isUsersChange ? endOfChange(surface, text) : keptSelection(surface, text);
      show(() => surface.change(text), range);
    }

    if (reveal === null) return;
    clearReveal();
    // A frame later, when a phone has switched to the editor's tab and any dialog has closed.
    requestAnimationFrame(() => show(() => surface.focus(), shownRange(saved, reveal)));
  }

  /** Monaco reports one input as several edits once all are made, so the store gets them together. */
  function edited(edits: readonly TextEdit[]): void {
    const target = path;
    const saved = unsaved ?? textAt(workspaceStore.getState().files, target ?? '');
    if (target === null || saved === null || isUpdating) return;
    unsaved = withShownEdits(saved, edits);
    queueMicrotask(() => {
      const text = unsaved;
      unsaved = null;
      if (text !== null) typeInFile(target, text);
    });
  }

  /** Text pasted over a whole file brings its own byte order mark and line endings. */
  function onPaste(event: ClipboardEvent): void {
    const { start, end } = surface.selection();
    const text = event.clipboardData?.getData('text/plain');
    if (!text || path === null || !surface.hasFocus() || end - start < surface.text().length)
      return;
    event.preventDefault();
    event.stopPropagation();
    applyChanges([{ path, content: textFile(text) }]);
    const caret = surface.text().length;
    surface.select({ start: caret, end: caret });
  }

  follow();
  document.addEventListener('paste', onPaste, true);
  if (passesFocus) surface.focus();
  const unsubscribe = workspaceStore.subscribe(follow);

  return {
    selected,
    edited,
    keyPressed(event) {
      const direction = historyDirection(event);
      if (direction === null || path === null) return;
      event.preventDefault();
      event.stopPropagation();
      stepHistory(direction, path);
    },
    release() {
      // A text area reports its selection a task late, which may be after Monaco has taken over.
      selected();
      unsubscribe();
      document.removeEventListener('paste', onPaste, true);
      passesFocus = surface.hasFocus();
      queueMicrotask(() => {
        passesFocus = false;
      });
    },
  };
}

/** Takes in what was done in the prerendered page, before there was a store to report to. */
export function adoptEarlyWork(text: string, selection: Range): void {
  const { files, openPath } = workspaceStore.getState();
  if (openPath === null) return;
  selections.set(openPath, selection);
  if (text !== textAt(files, openPath)) typeInFile(openPath, text);
}
