import { type ReactNode, type RefObject, useId, useLayoutEffect, useRef, useState } from 'react';
import { stepHistory } from '@/components/workspace/actions';
import { useWorkspace, workspaceStore } from '@/components/workspace/store';
import { editBetween, shownText } from '@/lib/assist/saved-text';
import type { Range } from '@/lib/formats/field';
import { textAt } from '@/lib/workspace/files';
import { Backdrop, scrollToOffset } from './backdrop';
import { adoptEarlyWork, bindSurface, type SurfaceProps } from './surface';

/** The open file's saved text; null when it is not a text file. */
function useOpenText(): string | null {
  return useWorkspace(({ files, openPath }) =>
    openPath === null ? null : textAt(files, openPath),
  );
}

const HISTORY_INPUTS = new Map([
  ['historyUndo', 'undo'],
  ['historyRedo', 'redo'],
] as const);

function selectionOf(area: HTMLTextAreaElement): Range {
  return { start: area.selectionStart, end: area.selectionEnd };
}

/** The prerendered text area takes keystrokes before any script has run, which hydration would wipe. */
function prerenderedText(id: string): string | undefined {
  if (typeof document === 'undefined') return undefined;
  const area = document.getElementById(id);
  if (!(area instanceof HTMLTextAreaElement)) return undefined;
  // Marks it as edited. Otherwise it loses its cursor when hydration sets its default value.
  area.setRangeText('', 0, 0);
  return area.value;
}

function attach(area: HTMLTextAreaElement, backdrop: HTMLElement): () => void {
  let known = area.value;
  function setText(text: string): void {
    known = text;
    if (area.value !== text) area.value = text;
  }

  const binding = bindSurface({
    text: () => area.value,
    open: (_path, text) => setText(text),
    change: setText,
    selection: () => selectionOf(area),
    select({ start, end }) {
      area.setSelectionRange(start, end);
      requestAnimationFrame(() => scrollToOffset(backdrop, area.value, start));
    },
    hasFocus: () => area === document.activeElement,
    focus: () => area.focus({ preventScroll: true }),
  });

  function onInput(): void {
    const edit = editBetween(known, area.value, area.selectionEnd);
    known = area.value;
    binding.edited([edit]);
  }

  function onBeforeInput(event: InputEvent): void {
    const direction = HISTORY_INPUTS.get(event.inputType as 'historyUndo');
    if (!direction) return;
    event.preventDefault();
    stepHistory(direction, workspaceStore.getState().openPath ?? undefined);
  }

  const listening = new AbortController();
  const { signal } = listening;
  area.addEventListener('input', onInput, { signal });
  area.addEventListener('beforeinput', onBeforeInput, { signal });
  area.addEventListener('keydown', binding.keyPressed, { signal });
  document.addEventListener('selectionchange', binding.selected, {
    signal,
  });

  return () => {
    listening.abort();
    binding.release();
  };
}

/** A text area over a backdrop that draws line numbers and markers. Phones keep it. */
export function PlainEditor({ markers }: SurfaceProps): ReactNode {
  const text = shownText(useOpenText() ?? '');
  const backdrop = useRef<HTMLDivElement>(null);
  return (
    // iOS zooms in on a field whose text is under 16 px.
    <div className="h-full overflow-y-auto font-mono text-[13px] leading-[21px] [tab-size:2] supports-[-webkit-touch-callout:none]:text-base">
      <div className="relative min-h-full">
        <Backdrop ref={backdrop} text={text} markers={markers} />
        <Area text={text} backdrop={backdrop} />
      </div>
    </div>
  );
}

function Area({
  text,
  backdrop,
}: {
  text: string;
  backdrop: RefObject<HTMLElement | null>;
}): ReactNode {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const [earlyText] = useState(() => prerenderedText(id));
  const [firstText] = useState(earlyText ?? text);

  useLayoutEffect(() => {
    if (!area.current || !backdrop.current) return;
    const isWorkedOn = earlyText !== undefined && workspaceStore.getState().isStarter;
    if (isWorkedOn) adoptEarlyWork(area.current.value, selectionOf(area.current));
    return attach(area.current, backdrop.current);
  }, [earlyText, backdrop]);

  return (
    <textarea
      ref={area}
      id={id}
      aria-label="File contents"
      defaultValue={firstText}
      suppressHydrationWarning
      autoCapitalize="off"
      autoComplete="off"
      autoCorrect="off"
      spellCheck={false}
      className="absolute inset-0 size-full resize-none overflow-hidden py-3 pr-4 pl-10 caret-accent outline-none md:pl-14"
    />
  );
}
