import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** Takes focus, so that it can be scrolled by keyboard. With an `aria-label` it is a landmark. */
export function ScrollArea({ className, ...rest }: ComponentProps<'section'>): ReactNode {
  const look = clsx('overflow-y-auto -outline-offset-2', className);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus
  return <section tabIndex={0} className={look} {...rest} />;
}
