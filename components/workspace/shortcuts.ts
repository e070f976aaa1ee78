import { useEffect } from 'react';
import type { Direction } from '@/lib/workspace/history/steps';
import { stepHistory } from './actions';
import { showDialog } from './dialogs';

export function openPalette(): void {
  void showDialog(async () => (await import('./palette')).Palette, {});
}

export function shortcutKey(event: KeyboardEvent): string | null {
  return (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : null;
}

export function historyDirection(event: KeyboardEvent): Direction | null {
  const key = shortcutKey(event);
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' && event.ctrlKey ? 'redo' : null;
}

/** True when the event belongs to a text field, an editor or a dialog, and not to the page. */
export function isClaimed({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest('input, textarea, [role=textbox], [role=dialog]') !== null
  );
}

function onKeyDown(event: KeyboardEvent): void {
  const direction = isClaimed(event) ? null : historyDirection(event);
  if (direction) stepHistory(direction);
  else if (shortcutKey(event) === 'k' && !event.shiftKey) openPalette();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

export function useShortcuts(): void {
  useEffect(() => {
    // In the capture phase, because Monaco would take Ctrl+K as the start of a chord.
    window.addEventListener('keydown', onKeyDown, true);
    return () => window.removeEventListener('keydown', onKeyDown, true);
  }, []);
}
