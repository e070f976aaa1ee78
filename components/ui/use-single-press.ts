import { useEffect } from 'react';

const CONTROL = 'button, [role=menuitem], [role=option], [role=treeitem]';
const REPEATABLE_CONTROL = '[data-repeatable]';
const TEXT_FIELD = 'input, textarea, [role=textbox]';
const ACTING_KEYS = ['Enter', 'Delete'];

/** Spread it on a button that is meant to be pressed in quick succession, such as Undo. */
export const REPEATABLE = { 'data-repeatable': '' };

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function isOnSingleControl(event: Event): boolean {
  return isWithin(event, CONTROL) && !isWithin(event, REPEATABLE_CONTROL);
}

/**
 * A double click or a held key acts once. By the time it repeats, the first press may have put
 * another row or the editor under the pointer, or moved the focus.
 */
export function useSinglePress(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let beganOnControl = false;
    let keyTarget: EventTarget | null = null;

    function onMouse(event: MouseEvent): void {
      if (event.detail === 1) beganOnControl = isOnSingleControl(event);
      else if (event.detail > 1 && (beganOnControl || isOnSingleControl(event))) drop(event);
    }

    function mayRepeat(event: KeyboardEvent): boolean {
      return event.target === keyTarget && isWithin(event, `${TEXT_FIELD}, ${REPEATABLE_CONTROL}`);
    }

    function onKeyDown(event: KeyboardEvent): void {
      if (!event.repeat) keyTarget = event.target;
      else if (ACTING_KEYS.includes(event.key) && !mayRepeat(event)) drop(event);
    }

    addEventListener('mousedown', onMouse, options);
    addEventListener('click', onMouse, options);
    addEventListener('keydown', onKeyDown, options);
    return () => listening.abort();
  }, []);
}
