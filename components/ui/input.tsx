import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** Phones zoom in on a control whose text is under 16 px. */
export const CONTROL_CLASS =
  'rounded-md border border-line-strong bg-canvas text-base text-ink -outline-offset-1 placeholder:text-faint disabled:opacity-50 aria-invalid:border-danger sm:text-sm';

export function TextInput({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return (
    <input
      type="text"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      className={clsx(CONTROL_CLASS, 'h-8 w-full min-w-0 px-2.5', className)}
      {...rest}
    />
  );
}

export function TextArea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      autoCapitalize="off"
      spellCheck={false}
      className={clsx(CONTROL_CLASS, 'block w-full px-2.5 py-1.5', className)}
      {...rest}
    />
  );
}
