'use client';

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Separator } from 'react-resizable-panels';

/** The line between two `Panel`s of a `Group`, in either direction. */
export function PaneDivider({
  label,
  className,
}: {
  label: string;
  className?: string;
}): ReactNode {
  return (
    <Separator
      aria-label={label}
      className={clsx(
        'z-10 min-h-px min-w-px bg-line outline-offset-0 transition-colors',
        'data-[separator=active]:bg-accent data-[separator=hover]:bg-accent',
        className,
      )}
    />
  );
}
