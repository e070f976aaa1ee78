import Link from 'next/link';
import type { ReactNode } from 'react';

/** A small link from a pane to its page in the manual. */
export function HelpLink({ page, children }: { page: string; children: ReactNode }): ReactNode {
  return (
    <Link prefetch={false} href={`/docs/${page}`} className="link text-xs whitespace-nowrap">
      {children}
    </Link>
  );
}
