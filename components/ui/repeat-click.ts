import type { MouseEvent } from 'react';

/** For a list whose rows leave when clicked: the second click of a double click would hit the next. */
export function ignoreRepeatClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}
