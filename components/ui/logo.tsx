import Link from 'next/link';
import type { ReactNode } from 'react';

/** A roll with one name ticked and one not, as a link to the home page. */
export function Logo({ wordClassName }: { wordClassName?: string }): ReactNode {
  return (
    <Link
      href="/"
      prefetch={false}
      aria-label="Rolecall home"
      className="flex shrink-0 items-center gap-2 rounded-md text-[0.9375rem] font-semibold tracking-tight"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true" className="size-6">
        <rect width="24" height="24" rx="6" className="fill-accent" />
        <path
          d="m5.5 8.5 2 2 3.5-4M14 8.5h4.5M6 16h3.5M14 16h4.5"
          strokeWidth="2"
          strokeLinecap="round"
          strokeLinejoin="round"
          className="fill-none stroke-on-accent"
        />
      </svg>
      <span className={wordClassName}>Rolecall</span>
    </Link>
  );
}
