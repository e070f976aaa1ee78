'use client';

import * as Radix from 'radix-ui/tooltip';
import type { FocusEvent, ReactElement, ReactNode } from 'react';

interface TooltipProps {
  content: ReactNode;
  /** One focusable element. */
  children: ReactElement;
}

/** A closing dialog or menu hands focus back, which should not raise a tip for a mouse user. */
function ignorePointerFocus(event: FocusEvent): void {
  if (!event.currentTarget.matches(':focus-visible')) event.preventDefault();
}

export function Tooltip({ content, children }: TooltipProps): ReactNode {
  return (
    <Radix.Provider delayDuration={400}>
      <Radix.Root>
        <Radix.Trigger asChild onFocus={ignorePointerFocus}>
          {children}
        </Radix.Trigger>
        <Radix.Portal>
          <Radix.Content
            sideOffset={6}
            collisionPadding={8}
            className="z-60 max-w-72 rounded-md bg-ink px-2 py-1 text-xs text-canvas"
          >
            {content}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
