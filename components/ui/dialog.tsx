'use client';

import { clsx } from 'clsx';
import { X } from 'lucide-react';
import * as Radix from 'radix-ui/dialog';
import { type ReactNode, useState } from 'react';
import { buttonClass } from './button-class';

const WIDTHS = { sm: 'max-w-md', md: 'max-w-xl', lg: 'max-w-4xl' };

interface DialogProps {
  title: string;
  description?: ReactNode;
  size?: keyof typeof WIDTHS;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  /** Drops the body's padding, for a list that reaches the edges. */
  flush?: boolean;
  onClose(): void;
  children: ReactNode;
}

/** Open for as long as it is rendered. On closing, focus returns to where it was. */
export function Dialog({
  title,
  description,
  size = 'md',
  footer,
  flush,
  onClose,
  children,
}: DialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement);

  function restoreFocus(event: Event): void {
    event.preventDefault();
    const isFocusFree = document.activeElement === document.body;
    if (isFocusFree && opener instanceof HTMLElement) opener.focus();
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Radix.Content
          onCloseAutoFocus={restoreFocus}
          {...(description ? {} : { 'aria-describedby': undefined })}
          className={clsx(
            'fixed inset-x-3 top-3 z-40 mx-auto flex max-h-[calc(100dvh-1.5rem)] flex-col sm:top-[9dvh] sm:max-h-[84dvh]',
            'rounded-xl border bg-raised text-sm shadow-pop outline-none',
            WIDTHS[size],
          )}
        >
          <div className="px-5 pt-4 pr-12 pb-2">
            <Radix.Title className="text-base font-semibold wrap-anywhere">{title}</Radix.Title>
            {description && (
              <Radix.Description className="mt-0.5 text-muted">{description}</Radix.Description>
            )}
          </div>
          {/* A wide dialog's body may hold nothing focusable, and a keyboard must still scroll it. */}
          <div
            tabIndex={size === 'lg' ? 0 : undefined}
            className={clsx(
              'min-h-0 overflow-y-auto -outline-offset-2',
              !flush && 'px-5 pt-2 pb-5',
            )}
          >
            {children}
          </div>
          {footer && (
            <div className="flex flex-wrap items-center justify-end gap-2 border-t px-5 py-3">
              {footer}
            </div>
          )}
          <Radix.Close
            aria-label="Close"
            className={clsx(
              buttonClass({ variant: 'ghost', square: true }),
              'absolute top-3 right-3',
            )}
          >
            <X />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
