import Link from 'next/link';
import type { ReactNode } from 'react';

export function DocsLink({ page, children }: { page: string; children: ReactNode }): ReactNode {
  return (
    <Link prefetch={false} href={`/docs/${page}`} className="link text-xs whitespace-nowrap">
      {children}
    </Link>
  );
}
