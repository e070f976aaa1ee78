import { useEffect } from 'react';

const CONTROL = 'button, [role=menuitem], [role=option], [role=treeitem]';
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

/**
 * A double click or a held key acts once. By the time it repeats, the first press may have put
 * another row under the pointer, or moved the focus.
 */
export function useSinglePress(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let pressedOn: EventTarget | null = null;

    function mayRepeat(event: Event): boolean {
      return event.target === pressedOn && isWithin(event, `${TEXT_FIELD}, [data-repeatable]`);
    }

    function onClick(event: MouseEvent): void {
      if (event.detail > 1 && isWithin(event, CONTROL) && !isWithin(event, '[data-repeatable]')) {
        drop(event);
      }
    }

    function onKeyDown(event: KeyboardEvent): void {
      if (!event.repeat) pressedOn = event.target;
      else if (ACTING_KEYS.includes(event.key) && !mayRepeat(event)) drop(event);
    }

    addEventListener('click', onClick, options);
    addEventListener('keydown', onKeyDown, options);
    return () => listening.abort();
  }, []);
}
