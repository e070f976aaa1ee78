'use client';

import { clsx } from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';
import { Separator } from 'react-resizable-panels';

/** The line between two `Panel`s of a `Group`, in either direction. */
export function PaneDivider({
  label,
  className,
}: {
  label: string;
  className?: string;
}): ReactNode {
  // In the prerendered page it has no value to announce, and cannot be moved.
  const [isLive, setIsLive] = useState(false);
  useEffect(() => setIsLive(true), []);
  return (
    <Separator
      inert={!isLive}
      aria-label={label}
      className={clsx(
        'z-10 min-h-px min-w-px bg-line outline-offset-0 transition-colors',
        'data-[separator=active]:bg-accent data-[separator=hover]:bg-accent',
        className,
      )}
    />
  );
}
