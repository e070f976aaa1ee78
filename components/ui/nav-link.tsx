import { clsx } from 'clsx';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** A link in a header. It does not prefetch unless asked to. */
export function NavLink({
  current,
  className,
  ...rest
}: ComponentProps<typeof Link> & { current?: boolean }): ReactNode {
  return (
    <Link
      prefetch={false}
      aria-current={current ? 'page' : undefined}
      className={clsx(
        'flex h-8 items-center justify-center gap-1.5 rounded-md px-2 text-sm font-medium transition-colors sm:px-2.5',
        current ? 'bg-accent-soft text-accent' : 'text-muted hover:bg-hover hover:text-ink',
        className,
      )}
      {...rest}
    />
  );
}

/** The first stop for a keyboard. Each page gives its `main` element the id `main`. */
export function SkipLink(): ReactNode {
  return (
    <a
      href="#main"
      className="fixed -top-20 left-2 z-60 rounded-md bg-accent px-3 py-1.5 text-sm font-medium text-on-accent focus:top-2"
    >
      Skip to content
    </a>
  );
}
