import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { withBasePath } from '@/lib/site';

/** Moves between pages of the manual in place, and leaves all else to the browser. No prefetch. */
export function DocsLink({ href = '', ...rest }: ComponentProps<'a'>): ReactNode {
  if (/^\/docs\/[^.]*$/.test(href)) return <Link href={href} prefetch={false} {...rest} />;
  return <a href={href.startsWith('/') ? withBasePath(href) : href} {...rest} />;
}
